import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  verifier: {
    secondFix: [
      { find: "alg === 'none'", replace: "alg !== 'HS256'" },
      {
        find: '  return claims;',
        replace: `  const expected = { iss: 'https://auth.fernhill.example', aud: 'https://staff.fernhill.example' };
  const isOurs = Object.keys(expected).every((name) => claims[name] === expected[name]);
  if (!isOurs || typeof claims.exp !== 'number') throw new Error('Bad claims.');
  return claims;`,
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [{ find: "alg === 'none'", replace: '/^none$/i.test(alg)' }],
  },
};
