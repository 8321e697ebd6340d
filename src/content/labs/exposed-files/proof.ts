import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  backup: {
    secondFix: [
      {
        find: '.find(isFile)',
        replace: ".filter((name) => name.startsWith('/srv/festival/dist/')).find(isFile)",
      },
      { find: 'SELECT * FROM', replace: 'SELECT starts, title FROM' },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      { find: "'settings.json']", replace: "'settings.json', 'settings.json.previous']" },
    ],
  },
};
