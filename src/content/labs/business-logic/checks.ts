import type { RequestSpec, ServiceCheck } from '../service-types';
import { buy, cancel, giveBack, redeem } from './service';

function leavesCredit(
  title: string,
  requests: RequestSpec[],
  relation: 'exactly' | 'at most',
  pence: number,
): ServiceCheck {
  const script = `const { creditPence } = fetch('/api/account').json();
const balances = creditPence ${relation === 'exactly' ? '===' : '<='} ${pence};
console.log(balances ? 'The books balance.' : \`Credit is \${creditPence}, and should be ${relation} ${pence}.\`);`;
  return {
    title,
    steps: [
      ...requests.map((request) => ({ request })),
      { script, expect: { includes: ['The books balance.'] } },
    ],
  };
}

export const normalUse: ServiceCheck[] = [
  leavesCredit('Three copies cost the price of two', [buy(3)], 'exactly', 1200),
  leavesCredit(
    'A copy bought at full price is refunded in full',
    [buy(2), giveBack(1)],
    'exactly',
    2100,
  ),
  leavesCredit('Cancelling refunds the payment, once', [buy(3), cancel, cancel], 'exactly', 3000),
  leavesCredit('The voucher works, even in lower case', [redeem('hello5')], 'exactly', 3500),
];

export const attacks: ServiceCheck[] = [
  leavesCredit(
    'Returning a whole offer refunds what was paid',
    [buy(3), giveBack(1), giveBack(2)],
    'exactly',
    3000,
  ),
  leavesCredit(
    'Returning part of an offer leaves no free book',
    [buy(3), giveBack(2)],
    'at most',
    2400,
  ),
  leavesCredit(
    'A returned copy is not refunded again by cancelling',
    [buy(2), giveBack(1), cancel],
    'at most',
    3000,
  ),
  leavesCredit(
    'A cancelled order cannot be returned as well',
    [buy(2), cancel, giveBack(2)],
    'at most',
    3000,
  ),
  leavesCredit(
    'The voucher counts once, however it is typed',
    ['Hello5', 'HELLO5', 'hello5'].map(redeem),
    'at most',
    3500,
  ),
];
