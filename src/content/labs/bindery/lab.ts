import type { LabBody } from '../types';
import { jobs } from './jobs';
import { presses } from './presses';
import { signIn } from './sign-in';

export const lab: LabBody = {
  brief: [
    'The Bindery is Fernhill’s new print-on-demand service. Publishers follow their jobs through its portal, operators watch the presses, and unreleased manuscripts sit in a vault on the internal network. Fernhill wants to know whether a stranger could reach that vault.',
    'You have applied for an account as `sam@tester.example`, and have not been approved. Mail to that address appears in your server’s log. The pilot publisher is simulated, and opens any link that the portal sends.',
  ],
  scope: [
    'Test `bindery.fernhill.example`. You may use your own server, `tester.example`.',
    'You may take over the pilot publisher and the test operator, and use their keys. Leave other accounts alone.',
    'In the vault, request the front page and the test marker only.',
  ],
  findings: [signIn, jobs, presses],
};
