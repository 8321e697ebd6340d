import type { Claim } from './site-types';

export const promotion: Claim & Record<'invitation' | 'offer' | 'action', string> = {
  invitation: 'Talk to our security team.',
  offer: 'Free for the first 10 users this month.',
  action: 'Book My Free Consultation',
  sample: true,
};
