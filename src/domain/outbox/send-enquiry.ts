import { send } from '@/lib/email/send';
import { createStore } from '@/lib/store';
import { enquiries } from './enquiries';
import { isSent, type Enquiry, type EnquiryKind, type EnquiryParams } from './enquiry';
import { withEnquiry } from './enquiry-list';
import { findEarlierAttempt } from './revision';

/** The enquiries that this tab is sending right now, and whether each came from the outbox. */
export const attempts = createStore<ReadonlyMap<string, 'first' | 'retry'>>(new Map());

// `randomUUID` exists only over HTTPS, and a classroom demo may not be.
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('-');
}

export function saveEnquiry(enquiry: Enquiry): Enquiry {
  enquiries.update((list) => withEnquiry(list, enquiry));
  return enquiry;
}

/** Another tab, or an edit, may have settled it meanwhile, and a late failure must not undo that. */
function settle(enquiry: Enquiry): Enquiry {
  const stored = enquiries.get().find(({ id }) => id === enquiry.id);
  if (!stored) return saveEnquiry(enquiry);
  if (JSON.stringify(stored.params) !== JSON.stringify(enquiry.params)) return enquiry;
  return isSent(stored) ? stored : saveEnquiry(enquiry);
}

async function attempt(enquiry: Enquiry, round: 'first' | 'retry'): Promise<Enquiry> {
  const { id, kind, params } = enquiry;
  if (!attempts.get().has(id)) attempts.set(new Map(attempts.get()).set(id, round));
  saveEnquiry({ ...enquiry, outcome: 'unconfirmed' });

  const { outcome } = await send(kind === 'booking' ? 'booking' : 'enquiry', params);

  const settled = settle({ ...enquiry, outcome });
  attempts.set(new Map([...attempts.get()].filter(([other]) => other !== id)));
  return settled;
}

/** Saves the enquiry, sends it once, and resolves to it with its outcome. It never rejects. */
export function sendEnquiry(
  kind: EnquiryKind,
  params: EnquiryParams,
  revisedId?: string,
): Promise<Enquiry> {
  const earlier = findEarlierAttempt(enquiries.get(), { kind, params }, revisedId);
  if (earlier) return retryEnquiry({ ...earlier, params });
  const createdAt = new Date().toISOString();
  return attempt({ id: newId(), kind, createdAt, params, outcome: 'unconfirmed' }, 'first');
}

export function retryEnquiry(enquiry: Enquiry): Promise<Enquiry> {
  return attempt(enquiry, 'retry');
}

export function discardEnquiry(id: string): void {
  enquiries.update((list) => list.filter((enquiry) => enquiry.id !== id));
}
