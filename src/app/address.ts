/** What goes before an address: '/acme', or '' at the root. */
export const basename = import.meta.env.BASE_URL.replace(/\/$/, '');

/** The app's own form of a browser path: no base, lower case, no trailing slash or file name. */
export function addressOf(pathname: string, base: string = basename): string {
  const segments = pathname.slice(base.length).toLowerCase().split('/').filter(Boolean);
  if (segments.at(-1) === 'index.html') segments.pop();
  return `/${segments.join('/')}`;
}
