import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  cards: {
    secondFix: [
      {
        find: "app.get('/v2/cards', ",
        replace: `app.use((req, res, next) => {
  for (const name of Object.keys(req.body)) {
    if (name !== 'nickname' && name !== 'colour') delete req.body[name];
  }
  next();
});

app.get('/v2/cards', `,
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [{ find: '...req.body, id:', replace: "...req.body, kind: 'adult', id:" }],
  },
};
