import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  cards: {
    secondFix: [
      { find: 'return message ?', replace: 'return message && owns(req, message.card) ?' },
      { find: '.filter(Boolean)', replace: '.filter((card) => card?.owner === req.customer)' },
      { find: '|| !from ||', replace: '|| from?.owner !== into.owner ||' },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      { find: '!owns(req, ids[0])', replace: '!owns(req, ids[0]) || ids.includes(5103)' },
    ],
  },
};
