import { listKeys, subscribeToStorage } from '@/lib/storage/adapter';
import type { ReadableStore } from '@/lib/store';

export const DRAFT_PREFIX = 'draft:';

/** Whether any form holds text that has not been sent. An emptied draft leaves no key behind. */
export const hasUnsentText: ReadableStore<boolean> = {
  initial: false,
  get: () => listKeys(DRAFT_PREFIX).length > 0,
  subscribe: subscribeToStorage,
};

const PLACES: Record<string, string> = {
  contact: 'the contact form',
  consultation: 'the consultation form',
  booking: 'the form for scheduling a call',
  chat: 'the chat',
  'hand-over': 'the chat’s form for sending to an expert',
};

/** Where the first unsent text is, since it may have been left there days ago. */
export const unsentTextPlace: ReadableStore<string> = {
  initial: '',
  get: () => PLACES[listKeys(DRAFT_PREFIX)[0]?.slice(DRAFT_PREFIX.length) ?? ''] ?? 'a form',
  subscribe: subscribeToStorage,
};
