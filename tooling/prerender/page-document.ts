import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Manifest } from 'vite';
import type { RenderedPage, RenderedSite } from '../../src/app/entry-prerender.tsx';
import { escapeHtml } from '../escape-html.ts';
import { withPolicy } from './content-policy.ts';
import { headTags, structuredDataTag } from './head-tags.ts';
import { assetsOf } from './page-assets.ts';

export interface BuiltClient {
  outDir: string;
  base: string;
  template: string;
  manifest: Manifest;
}

const ENTRY = 'index.html';

function assetTags(
  { route }: RenderedPage,
  { outDir, base, manifest, template }: BuiltClient,
): string {
  const sources = route.access ? [ENTRY] : [ENTRY, `src/pages/${route.page}.tsx`];
  const { scripts, styles } = assetsOf(manifest, sources);
  return [
    // Styles in the document save the first paint a round trip.
    ...styles.map((file) => `<style>${readFileSync(path.join(outDir, file), 'utf8')}</style>`),
    ...scripts
      .filter((file) => !template.includes(file))
      .map((file) => `<link rel="modulepreload" crossorigin href="${base}${file}">`),
  ].join('');
}

/** The whole HTML file of one page. */
export function pageDocument(page: RenderedPage, site: RenderedSite, client: BuiltClient): string {
  // The stamp tells the browser entry whether this HTML is for the address that it finds itself at.
  const stamp = page.route.path === '*' ? '' : ` data-address="${escapeHtml(page.address)}"`;
  const shell = client.template
    .replace(/<link rel="stylesheet"[^>]*>/g, '')
    .replace('<!--page-head-->', () => headTags(page, site) + assetTags(page, client));
  // The policy is made before the content goes in, so that no script in content is ever allowed.
  return withPolicy(shell, site.mailOrigin).replace(
    '<div id="root"></div>',
    () => `<div id="root"${stamp}>${page.html}</div>${structuredDataTag(page)}`,
  );
}
