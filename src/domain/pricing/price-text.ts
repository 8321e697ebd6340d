import type { ServiceId } from '@/content/services';
import { prices, type Range } from '@/content/services/prices';

// The locale is fixed so that prerendered HTML and the browser agree.
const money = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: prices.currency,
  trailingZeroDisplay: 'stripIfInteger',
});

/** "$2,500" */
export function moneyText(amount: number): string {
  return money.format(amount);
}

/** "$5,000-$15,000", or one amount where both ends agree. */
export function moneyRangeText([low, high]: Range): string {
  return low === high ? moneyText(low) : `${moneyText(low)}-${moneyText(high)}`;
}

/** "Starting at $2,500" */
export function startingPriceText(serviceId: ServiceId): string {
  return `Starting at ${moneyText(prices.services[serviceId].starting)}`;
}

/** "from $2,500, typically $5,000-$15,000": a typical range never goes without its floor. */
export function fullPriceText(serviceId: ServiceId): string {
  const { starting, typical } = prices.services[serviceId];
  const floor = `from ${moneyText(starting)}`;
  return typical ? `${floor}, typically ${moneyRangeText(typical)}` : floor;
}
