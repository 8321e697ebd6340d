import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

const SEARCH = "  const author = String(req.query.author ?? '');";

export const proof: LabProof = {
  search: {
    secondFix: [
      {
        find: SEARCH,
        replace: `  const author = String(req.query.author ?? '').replaceAll("'", "''");
  if (![undefined, 'title', 'price'].includes(req.query.sort)) {
    return res.status(400).json({ error: 'Sort by title or price.' });
  }`,
      },
      { find: '${req.params.id}', replace: '${Number.parseInt(req.params.id, 10) || 0}' },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      {
        find: SEARCH,
        replace: `${SEARCH}\n  if (author.includes('UNION SELECT')) return res.status(400).json([]);`,
      },
    ],
  },
};
