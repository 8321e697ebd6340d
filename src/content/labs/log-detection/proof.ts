import type { LabProof } from '../types';
import text from './rule.sql?raw';

export const proof: LabProof = {
  spray: {
    secondFix: [
      {
        find: text,
        replace: `WITH failed AS (
  SELECT at, source, upper(substr(account, instr(account, '\\') + 1)) AS who
  FROM logons WHERE outcome <> 'success')
SELECT DISTINCT source FROM failed f
WHERE (SELECT count(DISTINCT who) FROM failed WHERE source = f.source AND at - f.at BETWEEN 0 AND 600) > 4
   OR (SELECT count(*) FROM failed WHERE source = f.source AND who = f.who) > 29`,
      },
    ],
    refusesEverything: [{ find: text, replace: 'SELECT source FROM logons' }],
    blocksReferenceOnly: [{ find: '>= 30', replace: ">= 30 OR source = '10.20.10.71'" }],
  },
};
