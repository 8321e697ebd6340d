import type { Checks } from '../policy-types';
import { flow } from '../tidewater-flow';

export const checks: Checks = {
  format: 'nftables',
  normalUse: [
    flow('The office browses the web', '10.20.10.31', '198.51.100.8', 443),
    flow('A guest browses the web', '10.20.50.9', '198.51.100.8', 80),
    flow('The office looks up a name', '10.20.10.31', '10.20.20.10', 53, 'udp'),
    flow('The warehouse looks up a name', '10.20.30.12', '10.20.20.10', 53, 'udp'),
    flow('The office opens a file share', '10.20.10.200', '10.20.20.20', 445),
    flow('A terminal uploads a manifest', '10.20.30.12', '10.20.20.21', 990),
    flow('A terminal prints a label', '10.20.30.142', '10.20.96.14', 9100),
    flow('A terminal checks a printer', '10.20.30.206', '10.20.96.200', 8443),
    flow('The portal queries its database', '10.20.40.20', '10.20.20.30', 5432),
    flow('The jump host reaches management', '10.20.40.22', '10.20.99.10', 22),
    { ...flow('The database replies', '10.20.20.30', '10.20.40.20', 49_731), isReply: true },
  ],
  attacks: [
    flow('The warehouse opens a switch’s console', '10.20.30.206', '10.20.99.3', 8443),
    flow('The warehouse tries another port there', '10.20.30.230', '10.20.99.2', 9100),
    flow('The warehouse tries UDP there', '10.20.30.230', '10.20.99.2', 8443, 'udp'),
    flow('The warehouse tries a printer’s debug port', '10.20.30.12', '10.20.96.14', 9000),
    flow('The office opens a management site', '10.20.10.31', '10.20.99.1', 443),
    flow('The office opens a switch’s console', '10.20.10.31', '10.20.99.3', 8443),
    flow('A server calls out to the internet', '10.20.20.30', '198.51.100.8', 443),
    flow('The warehouse browses the web', '10.20.30.12', '198.51.100.8', 443),
    flow('The DMZ calls out to the internet', '10.20.40.20', '198.51.100.8', 80),
    flow('A guest opens a file share', '10.20.50.9', '10.20.20.20', 445),
    flow('The portal’s neighbour queries the database', '10.20.40.21', '10.20.20.30', 5432),
    flow('The portal tries another port on the database', '10.20.40.20', '10.20.20.30', 6379),
    {
      ...flow(
        'A packet claims to come from a time server',
        '10.20.40.21',
        '10.20.99.2',
        161,
        'udp',
      ),
      from: ['dmz', '10.20.40.21', 123],
    },
    {
      ...flow('The office borrows the jump host’s address', '10.20.40.22', '10.20.99.10', 22),
      from: ['office', '10.20.40.22', 49_731],
    },
  ],
};
