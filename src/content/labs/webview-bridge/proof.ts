import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  bridge: {
    secondFix: [
      { find: 'env.WALLET_KEY', replace: "''" },
      {
        find: '{ bridges: { Larkspur } }',
        replace: `{
    bridges: { Larkspur },
    shouldLoad: (next) => [HELP, 'https://maps.waypoint.example'].includes(new URL(next).origin),
  }`,
      },
      {
        find: '() => env.JOURNEYS',
        replace: "(caller) => (new URL(caller.url).origin === HELP ? env.JOURNEYS : '')",
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      { find: 'url.origin !== HELP', replace: "url.origin !== HELP || url.pathname === '/leave'" },
    ],
  },
};
