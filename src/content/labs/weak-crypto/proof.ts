import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

export const proof: LabProof = {
  tickets: {
    secondFix: [
      {
        find: 'const NONCE = Buffer.alloc(16);',
        replace: `const MAC_KEY = crypto.createHmac('sha256', KEY).update('mac').digest();
const mac = (hex) => crypto.createHmac('sha256', MAC_KEY).update(hex).digest('hex');`,
      },
      {
        find: "  return crypto.encrypt('aes-128-ctr', KEY, NONCE, JSON.stringify(fields)).toString('hex');",
        replace: `  const iv = crypto.randomBytes(16);
  const hex = iv.toString('hex') + crypto.encrypt('aes-128-cbc', KEY, iv, JSON.stringify(fields)).toString('hex');
  return hex + mac(hex);`,
      },
      {
        find: "  const bytes = Buffer.from(ticket, 'hex');",
        replace: `  if (!crypto.timingSafeEqual(mac(ticket.slice(0, -64)), ticket.slice(-64))) throw new Error('Altered.');
  const bytes = Buffer.from(ticket.slice(0, -64), 'hex');`,
      },
      {
        find: "'aes-128-ctr', KEY, NONCE, bytes)",
        replace: "'aes-128-cbc', KEY, bytes.slice(0, 16), bytes.slice(16))",
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      { find: "fields.fare === 'engineer'", replace: "fields.rider && fields.fare === 'engineer'" },
    ],
  },
};
