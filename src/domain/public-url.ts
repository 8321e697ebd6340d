/** The site's public origin, or '' while the owner has not set one. */
export function siteUrl(): string {
  return ((import.meta.env.VITE_SITE_URL as string | undefined) ?? '').trim().replace(/\/$/, '');
}
