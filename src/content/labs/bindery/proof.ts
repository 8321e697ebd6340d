import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

const AFTER = '  const after =';

export const proof: LabProof = {
  'sign-in': {
    secondFix: [
      {
        find: '  if (changes) fetch(',
        replace: `  if (new URL(link).origin !== 'https://bindery.fernhill.example') return res.status(400).send();
  if (changes) fetch(`,
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [{ find: "req.headers['x-forwarded-host'] ?? ", replace: '' }],
  },
  jobs: {
    secondFix: [
      {
        find: AFTER,
        replace: `  const isValid = /^[0-9]*$/.test(req.query.after ?? '') && /^[a-z,]*$/.test(req.query.states ?? '');
  if (!isValid) return res.status(400).send();
${AFTER}`,
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      {
        find: AFTER,
        replace: `  if (/union/i.test(req.url)) return res.status(400).send();\n${AFTER}`,
      },
    ],
  },
  presses: {
    secondFix: [{ find: "press.includes('/')", replace: "!['folio', 'quarto-2'].includes(press)" }],
    refusesEverything,
    blocksReferenceOnly: [
      { find: "press.includes('/')", replace: "press.includes('/') || press.includes('vault')" },
    ],
  },
};
