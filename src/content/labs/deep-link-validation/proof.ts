import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  links: {
    secondFix: [
      {
        find: "!url.hostname.endsWith('larkspur.example')",
        replace: String.raw`!/^https:\/\/status\.larkspur\.example\/notices\/\d+(\?|$)/.test(url.href)`,
      },
      { find: '${id}', replace: '${encodeURIComponent(id)}' },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      { find: "endsWith('larkspur.example')", replace: "endsWith('.larkspur.example')" },
    ],
  },
};
