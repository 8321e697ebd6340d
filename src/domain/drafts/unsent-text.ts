import { listKeys, subscribeToStorage } from '@/lib/storage/adapter';
import type { ReadableStore } from '@/lib/store';

export const DRAFT_PREFIX = 'draft:';

/** Whether any form holds text that has not been sent. An emptied draft leaves no key behind. */
export const hasUnsentText: ReadableStore<boolean> = {
  initial: false,
  get: () => listKeys(DRAFT_PREFIX).length > 0,
  subscribe: subscribeToStorage,
};
