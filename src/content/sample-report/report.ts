import { standards } from '../services/standards.ts';

const client = 'Quillon Freight';

/** The sample report apart from its findings. The client, its systems and the events are invented. */
export const report = {
  client,
  title: 'Web application penetration test',
  subject: 'customer portal, its API and the staff console',
  reference: 'QF-2025-03',
  version: '1.1, after retest',
  tested: '3 to 6 March 2025',
  issued: '7 March 2025',
  retested: '2 April 2025',

  verdict: 'The portal was open to serious attack when we tested it. The worst is now fixed.',
  summary: [
    `${client} asked us whether an outsider or a customer could reach other customers’ shipments and data. Both could. The public tracking page exposed the whole database, and any customer could redirect another’s goods. We reported both by phone on the day we found them.`,
    'The serious findings share one cause: the server trusted a value from the browser, whether a reference, an id or an address. Payments, file uploads and the separation of staff from customers withstood everything we tried.',
  ],
  nextSteps: [
    'Limit how many sign-in codes an account can request (QF-04).',
    'End other sessions when a password changes (QF-06).',
    'Add a test with a second customer to every new API route, so that QF-02 cannot return.',
  ],

  targets: [
    {
      address: 'portal.quillon.example',
      what: 'Customer portal, 34 dynamic pages',
      roles: 'Visitor, customer',
    },
    {
      address: 'portal.quillon.example/api',
      what: 'The portal’s API, 22 endpoints',
      roles: 'Customer',
    },
    {
      address: 'staff.quillon.example',
      what: 'Staff console, 12 dynamic pages',
      roles: 'Dispatcher, administrator',
    },
  ],
  conditions: [
    {
      label: 'Environment',
      value: 'The release in production, on a staging copy with invented customers',
    },
    {
      label: 'Access',
      value: 'Two accounts in each role and the API’s definition; no source code',
    },
    { label: 'Tested from', value: '203.0.113.24 and 203.0.113.25' },
    {
      label: 'Out of scope',
      value: 'Denial of service, social engineering, the drivers’ app and the payment provider',
    },
  ],

  method: [
    {
      label: 'Map',
      value:
        'We used the application in each role and recorded every page, parameter and API call.',
    },
    {
      label: 'Test',
      value:
        'We worked through that map by hand, replaying each request as another customer, another role and no one.',
    },
    {
      label: 'Prove',
      value:
        'We confirmed each weakness with the least intrusive evidence, and a second tester reproduced it.',
    },
    {
      label: 'Retest',
      value:
        'After the fixes we repeated each finding, with the variants that a narrow fix would miss.',
    },
  ],
  standards: [standards.wstg, standards.cvss, standards.cwe],
  scoring:
    'Each score is the CVSS 3.1 base score of the vector printed beside it: critical from 9.0, high from 7.0, medium from 4.0 and low below that. A score rates the weakness alone; the impact says what it means for this business.',

  cleanTests: [
    {
      area: 'Payments',
      tried: 'Changed prices, negative quantities, and one credit note spent twice at once',
      result: 'Totals are worked out on the server, and the second use was refused',
    },
    {
      area: 'Staff functions',
      tried: 'All 12 console pages with a customer’s session, and admin pages as a dispatcher',
      result: 'Each was refused',
    },
    {
      area: 'File uploads',
      tried: 'Scripts posing as customs forms, path characters in names, oversized files',
      result: 'Files are checked, renamed and served as downloads',
    },
    {
      area: 'Tokens',
      tried: 'Unsigned, altered, expired and wrong-audience tokens',
      result: 'Each was refused',
    },
    {
      area: 'Password reset',
      tried: 'Reused and expired links, and a forged Host header',
      result: 'Links work once, and always name the portal',
    },
    {
      area: 'Cross-site requests',
      tried: 'Every state-changing form, submitted from another origin',
      result: 'Each needs a token tied to the session',
    },
    {
      area: 'Transport',
      tried: 'Plain HTTP, old TLS versions and weak ciphers',
      result: 'Only TLS 1.2 and 1.3 are offered, with HSTS',
    },
    {
      area: 'Exposed files',
      tried: 'Backups, repository folders, source maps and debug routes',
      result: 'None was found',
    },
  ],

  limits:
    'A penetration test covers the agreed scope for a limited time. It does not prove that no other weakness exists, and it says nothing of changes made since.',
};
