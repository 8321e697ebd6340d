import * as v from 'valibot';
import type { RestoreContext } from '@/lib/storage/stored-value';
import { enquirySchema, isSent, type Enquiry } from './enquiry';

/** Older sent enquiries make room. An unsent one is only ever removed by its writer. */
export const MAX_SENT_KEPT = 50;

export function restoreEnquiries(data: unknown, context: RestoreContext): Enquiry[] | undefined {
  if (!Array.isArray(data)) return undefined;
  const readable = new Map<string, Enquiry>();
  for (const item of data) {
    const { success, output } = v.safeParse(enquirySchema, item);
    if (success && !readable.has(output.id)) readable.set(output.id, output);
    else context.markDamaged();
  }
  return [...readable.values()];
}

/** Replaces the enquiry of the same id, or adds it at the front. */
export function withEnquiry(list: readonly Enquiry[], enquiry: Enquiry): Enquiry[] {
  const updated = list.some(({ id }) => id === enquiry.id)
    ? list.map((other) => (other.id === enquiry.id ? enquiry : other))
    : [enquiry, ...list];
  const surplus = new Set(updated.filter(isSent).slice(MAX_SENT_KEPT));
  return updated.filter((other) => !surplus.has(other));
}
