import type { LabProof } from '../types';

const REPLIES = 'ct state established,related accept';

export const proof: LabProof = {
  rule: {
    secondFix: [
      {
        find: REPLIES,
        replace: `${REPLIES}
      ip saddr { 10.20.10.0/24,
                 10.20.50.0/24 } ip daddr != 10.0.0.0/8 tcp dport { 80, 443 } counter accept
      ip saddr { 10.20.10.0/24, 10.20.30.0/24 } ip daddr 10.20.20.10 meta l4proto udp th dport 53 accept
      iif office ip daddr 10.20.20.20 tcp dport 445 accept; iif warehouse ip daddr 10.20.20.21 tcp dport 990 accept
      iif warehouse oif printers tcp dport { 8443, 9100 } accept
      iif dmz ip saddr 10.20.40.20 ip daddr 10.20.20.30 tcp dport 5432 accept
      iif dmz ip saddr 10.20.40.22 ip daddr 10.20.99.10 tcp dport 22 accept
      log prefix "refused " drop`,
      },
    ],
    refusesEverything: [{ find: REPLIES, replace: 'drop' }],
    blocksReferenceOnly: [
      { find: REPLIES, replace: `${REPLIES}\nip saddr 10.20.30.206 oifname "mgmt" drop` },
    ],
  },
};
