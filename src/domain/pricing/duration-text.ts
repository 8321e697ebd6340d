import type { ServiceId } from '@/content/services';
import { durations } from '@/content/services/durations';
import type { Range } from '@/content/services/prices';

/** "3-7 days" or "1 day", from a unit in the singular. */
export function spanText([low, high]: Range, unit: string): string {
  const amount = low === high ? `${low}` : `${low}-${high}`;
  return `${amount} ${unit}${high === 1 ? '' : 's'}`;
}

/** "3-7 days" */
export function testingDaysText(serviceId: ServiceId): string {
  return spanText(durations.services[serviceId].testingDays, 'day');
}

/** "about 72 hours on average" or "typically 5-10 business days", where the table has either. */
export function usualTestingText(serviceId: ServiceId): string | undefined {
  const { averageHours, typicalBusinessDays } = durations.services[serviceId];
  if (typicalBusinessDays) return `typically ${spanText(typicalBusinessDays, 'business day')}`;
  return averageHours ? `about ${averageHours} hours on average` : undefined;
}
