import { storedValue } from '@/lib/storage/stored-value';
import type { Enquiry } from './enquiry';
import { restoreEnquiries } from './enquiry-list';

/** What was written in this browser, sent or not, newest first. The unsent are the outbox. */
export const enquiries = storedValue<Enquiry[]>({
  key: 'enquiries',
  version: 1,
  initial: [],
  restore: restoreEnquiries,
});
