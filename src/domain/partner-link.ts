import { site } from '@/content/site';

export const partnerLink = `mailto:${site.email.partners}?subject=Partnership%20enquiry`;
