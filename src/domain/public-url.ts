import { site } from '@/content/site';

/** VITE_SITE_URL, or '' while the owner has not set it. */
export function siteUrlSetting(): string {
  return ((import.meta.env.VITE_SITE_URL as string | undefined) ?? '').trim();
}

/** Where the world finds one of the app's addresses or files, such as `/faq`. */
export function publicUrl(address: string): string {
  const origin = siteUrlSetting() || `https://${site.domain}`;
  return new URL(import.meta.env.BASE_URL + address.slice(1), origin).href;
}
