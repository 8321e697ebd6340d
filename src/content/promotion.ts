export const promotion = {
  invitation: 'Talk to our security team.',
  offer: 'Free for the first 10 users this month.',
  action: 'Book My Free Consultation',
};
