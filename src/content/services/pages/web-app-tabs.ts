import { durations } from '../durations.ts';
import type { Block } from './types.ts';

const days = durations.webProcessDays;

export const overview: Block = {
  kind: 'topics',
  title: 'What a scanner cannot tell you',
  lead: 'A tool can spot an old library. It cannot know that a customer should not approve their own refund.',
  topics: [
    {
      title: 'Every role against every other',
      description:
        'We hold two accounts in each role and replay each request as the wrong user, the wrong tenant and nobody at all.',
    },
    {
      title: 'Workflows out of order',
      description:
        'We skip, repeat and race the steps of sign-up, checkout and approval, and see which rules only the browser enforces.',
    },
    {
      title: 'Proof, not suspicion',
      description:
        'Each finding comes with the request that caused it and the response that shows it, taken from test data.',
    },
    {
      title: 'No waiting for bad news',
      description:
        'We phone your contact on the day we confirm a critical finding, so that the fix can start while we carry on.',
    },
  ],
};

export const vulnerabilities: Block = {
  kind: 'risks',
  title: 'Eight weaknesses we look for in every test',
  lead: 'Each has its usual severity and its OWASP Top 10 category. Your findings are scored on their own facts.',
  risks: [
    {
      title: 'SQL injection',
      severity: 'critical',
      reference: 'A05:2025',
      description:
        'Input becomes part of a query, so a search box can read or change the database.',
    },
    {
      title: 'Broken authentication',
      severity: 'critical',
      reference: 'A07:2025',
      description:
        'A reset link, second factor or session token can be guessed, reused or skipped.',
    },
    {
      title: 'Broken access control',
      severity: 'critical',
      reference: 'A01:2025',
      description: 'Changing an id or calling an admin route reaches what belongs to someone else.',
    },
    {
      title: 'Cross-site scripting',
      severity: 'high',
      reference: 'A05:2025',
      description: 'One user’s text runs as script in another’s browser, with that user’s rights.',
    },
    {
      title: 'Server-side request forgery',
      severity: 'high',
      reference: 'A01:2025',
      description:
        'An import or webhook can be pointed at systems that only your server can reach.',
    },
    {
      title: 'Business logic flaws',
      severity: 'high',
      reference: 'A06:2025',
      description:
        'Valid requests in an unplanned order give free goods, double refunds or skipped checks.',
    },
    {
      title: 'Cross-site request forgery',
      severity: 'medium',
      reference: 'A01:2025',
      description:
        'Another site makes a signed-in browser change an email address or send a payment.',
    },
    {
      title: 'Security misconfiguration',
      severity: 'medium',
      reference: 'A02:2025',
      description:
        'Debug pages, stray backups and loose cross-origin rules give away more than intended.',
    },
  ],
};

export const process: Block = {
  kind: 'process',
  title: 'Four steps from kick-off to report',
  lead: 'The steps overlap: a lead found in the morning is often proved that afternoon.',
  steps: [
    {
      title: 'Reconnaissance',
      days: days.reconnaissance,
      description:
        'We walk the application as each role and map its pages, parameters, integrations and forgotten endpoints.',
    },
    {
      title: 'Vulnerability Assessment',
      days: days.assessment,
      description:
        'We work through that map by hand, with tools for the repetitive parts, and record every check.',
    },
    {
      title: 'Exploitation',
      days: days.exploitation,
      description:
        'We prove each weakness with the least intrusive evidence, and see which ones combine into something worse.',
    },
    {
      title: 'Reporting',
      days: days.reporting,
      description:
        'A second tester checks the evidence. You get the report, ordered by what to fix first, and a debrief.',
    },
  ],
};

export const industries: Block = {
  kind: 'topics',
  title: 'Where we look first in your line of work',
  topics: [
    {
      title: 'Banking and fintech',
      description:
        'Transfer limits, rounding, payee changes and requests that race each other for one balance.',
    },
    {
      title: 'Healthcare',
      description:
        'Who can open a patient’s record, whether that is logged, and what exports carry with them.',
    },
    {
      title: 'E-commerce',
      description:
        'Prices and coupons set in the browser, refunds, stored cards and scripts on the payment page.',
    },
    {
      title: 'Software as a service',
      description:
        'Isolation between tenants, single sign-on, invitations and the keys that customers create.',
    },
    {
      title: 'Education',
      description:
        'Marks, exam content and children’s data, where one person may be both student and staff.',
    },
    {
      title: 'Government',
      description:
        'Identity checks, uploaded documents and the older systems behind a new front end.',
    },
  ],
};
