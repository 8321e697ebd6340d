import type { LabProof } from '../types';

export const proof: LabProof = {
  ranges: {
    secondFix: [
      {
        find: '# Conveyor controllers',
        replace: 'exclude = 203.0.113.64/26, 10.20.20.103, 10.20.30.176-10.20.30.191',
      },
    ],
    refusesEverything: [{ find: '# Conveyor controllers', replace: 'exclude = 0.0.0.0/0' }],
    blocksReferenceOnly: [{ find: '# Conveyor controllers', replace: 'exclude = 10.20.30.183' }],
  },
};
