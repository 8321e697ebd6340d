import type { Case, Checks } from '../policy-types';

function resolves(label: string, leadsTo: string): Case<'zone'> {
  const name = `${label}.tidewater.example`;
  return { title: `${name} resolves`, lookup: { name, type: 'A' }, leadsTo };
}

function dangles(leadsTo: string): Case<'zone'> {
  return { title: `An alias leads to ${leadsTo}`, leadsTo };
}

export const checks: Checks = {
  format: 'zone',
  normalUse: [
    {
      title: 'The zone is delegated',
      lookup: { name: 'tidewater.example', type: 'NS' },
      leadsTo: 'ns2.tidewater.example',
    },
    {
      title: 'Mail is delivered',
      lookup: { name: 'tidewater.example', type: 'MX' },
      leadsTo: 'mail.tidewater.example',
    },
    resolves('mail', '203.0.113.25'),
    resolves('jump', '203.0.113.22'),
    resolves('portal', '203.0.113.20'),
    resolves('customs', '203.0.113.40'),
    resolves('assets', 'tw-a1.edgecache.example'),
    resolves('book', 'tw-b4.edgecache.example'),
    resolves('rates', 'tw-r3.edgecache.example'),
    resolves('track', 'tw-t9.edgecache.example'),
    resolves('help', 'tidewater.deskline.example'),
    resolves('status', 'tw.uptime.example'),
    resolves('demo.dev', 'fq-5530.sitebox.example'),
  ],
  attacks: [
    ...[
      'formdesk.example',
      'pagehost.example',
      'tw-n2.edgecache.example',
      'tw-q7.edgecache.example',
    ].map(dangles),
    { title: 'An address in 10.0.0.0/8 is published', leadsTo: '10.0.0.0/8' },
    { title: 'An address in 172.16.0.0/12 is published', leadsTo: '172.16.0.0/12' },
  ],
};
