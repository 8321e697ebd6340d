import type { LabProof } from '../types';

const CIPHERS = 'HIGH:!aNULL:!MD5:@SECLEVEL=0';

export const proof: LabProof = {
  standby: {
    secondFix: [
      { find: 'TLSv1 TLSv1.1 ', replace: '' },
      { find: CIPHERS, replace: "'ECDHE-RSA-AES256-GCM-SHA384:ECDHE-RSA-CHACHA20-POLY1305'" },
    ],
    refusesEverything: [{ find: 'listen 443 ssl', replace: 'listen 8080' }],
    blocksReferenceOnly: [{ find: CIPHERS, replace: 'HIGH:!kRSA' }],
  },
};
