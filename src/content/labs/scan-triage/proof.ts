import type { LabProof } from '../types';

const MIGRATION = '# Added for the 2023 migration';

export const proof: LabProof = {
  lead: {
    secondFix: [
      {
        find: MIGRATION,
        replace: `hostnossl all all all reject
hostssl reports analyst 10.20.10.0/24 scram-sha-256
host freight portal 10.20.40.20/32 scram-sha-256
host all all 0.0.0.0/0 reject`,
      },
    ],
    refusesEverything: [{ find: MIGRATION, replace: 'host all all all reject' }],
    blocksReferenceOnly: [{ find: MIGRATION, replace: 'host all postgres 10.20.10.0/24 reject' }],
  },
};
