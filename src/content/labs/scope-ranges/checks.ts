import type { Checks } from '../policy-types';

export const checks: Checks = {
  format: 'masscan',
  normalUse: [
    { title: 'The office is scanned', target: '10.20.10.254' },
    { title: 'The server just below the customs cluster is scanned', target: '10.20.20.95' },
    { title: 'The server just above it is scanned', target: '10.20.20.104' },
    { title: 'The device just below the controllers is scanned', target: '10.20.30.159' },
    { title: 'The device just above them is scanned', target: '10.20.30.192' },
    { title: 'The last public address is scanned', target: '203.0.113.63' },
  ],
  attacks: [
    { title: 'A conveyor controller is scanned', target: '10.20.30.160/27' },
    { title: 'The customs cluster is scanned', target: '10.20.20.96/29' },
    { title: 'Another customer of the provider is scanned', target: '203.0.113.64-203.0.113.255' },
    { title: 'Anything below the office is scanned', target: '10.0.0.0-10.20.9.255' },
    { title: 'Anything between office and servers is scanned', target: '10.20.11.0-10.20.19.255' },
    {
      title: 'Anything between servers and warehouse is scanned',
      target: '10.20.20.128-10.20.29.255',
    },
    { title: 'Anything above the warehouse is scanned', target: '10.20.31.0-10.255.255.255' },
  ],
};
