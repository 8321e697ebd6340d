import type { LabBody } from '../types';
import { cover } from './cover';
import { doors } from './doors';
import { server } from './server';

export const lab: LabBody = {
  brief: [
    'Larkspur Transit’s drivers have an app of their own, for rosters, shifts and the depot’s doors. Larkspur wants to know whether somebody who can only send a driver a message could end up in the control room.',
    'You begin at the test driver’s phone, with no account. Send a link with the method `OPEN`, and the driver taps it. Once you hold a session, the work moves to the API behind the app.',
  ],
  scope: [
    'Test the crew app through its links, and then `crew.larkspur.example`.',
    'Your own server answers for `tester.example` and for any other unused `.example` domain.',
    'You may use the test driver’s token and change their record. The doors are simulated.',
  ],
  findings: [server, cover, doors],
};
