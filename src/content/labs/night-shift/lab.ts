import type { LabBody } from '../types';
import { domain } from './domain';
import { entry } from './entry';
import { pivot } from './pivot';

export const lab: LabBody = {
  brief: [
    'In the second week of your test, Tidewater Freight’s provider reports odd traffic to the jump host at night. It was not yours. The client stops the test and asks you to find out how far somebody got.',
    'Suppliers work on the servers overnight, so the records are busy. Each answer tells you where to look in the next piece of evidence. Close each gap, then write the report.',
  ],
  scope: [
    'Work from the exported evidence, and touch no live system.',
    'The office is `10.20.10.0/24`. The jump host is `10.20.40.22`, in the DMZ.',
    'Keep what the evidence shows apart from what was only possible.',
  ],
  findings: [entry, pivot, domain],
};
