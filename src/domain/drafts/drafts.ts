import { storedValue, type RestoreContext, type StoredValue } from '@/lib/storage/stored-value';
import { DRAFT_PREFIX } from './unsent-text';

/** The fields that the visitor has touched, by name. */
export type DraftValues = Readonly<Record<string, string>>;
export type Draft = StoredValue<DraftValues>;

export function restoreDraft(data: unknown, context: RestoreContext): DraftValues | undefined {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return undefined;
  const entries = Object.entries(data);
  const texts = entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  if (texts.length < entries.length) context.markDamaged();
  return Object.fromEntries(texts);
}

function draftOf(form: string): Draft {
  return storedValue({ key: DRAFT_PREFIX + form, version: 1, initial: {}, restore: restoreDraft });
}

export const drafts = {
  contact: draftOf('contact'),
  consultation: draftOf('consultation'),
  booking: draftOf('booking'),
  chat: draftOf('chat'),
  handOver: draftOf('hand-over'),
};

export function saveToDraft(draft: Draft, changes: DraftValues): void {
  const values = { ...draft.get(), ...changes };
  if (Object.values(values).some((text) => text.trim())) draft.set(values);
  else draft.clear();
}
