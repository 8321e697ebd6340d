import { refusesEverything } from '../common-proofs';
import type { LabProof } from '../types';

const REFUND = 'account.creditPence += PRICES.get(order.sku) * copies;';

export const proof: LabProof = {
  credit: {
    secondFix: [
      { find: 'account.usedVouchers.includes(code)', replace: 'account.usedVouchers.length > 0' },
      {
        find: REFUND,
        replace: `if (order.isCancelled) return refuse(res, 'That order was cancelled.');
  const share = Math.floor((order.paidPence * copies) / order.kept);
  order.paidPence -= share;
  account.creditPence += share;`,
      },
    ],
    refusesEverything,
    blocksReferenceOnly: [
      {
        find: REFUND,
        replace: `if (copies === 3) return refuse(res, 'Cancel instead.');\n  ${REFUND}`,
      },
    ],
  },
};
