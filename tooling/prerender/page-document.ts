import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Manifest } from 'vite';
import type { RenderedPage } from '../../src/app/entry-prerender.tsx';
import { escapeHtml } from '../escape-html.ts';
import { assetsOf } from './page-assets.ts';

export interface BuiltClient {
  outDir: string;
  base: string;
  template: string;
  manifest: Manifest;
}

const ENTRY = 'index.html';

function headOf(page: RenderedPage, { outDir, base, manifest, template }: BuiltClient): string {
  const { access, path: routePath } = page.route;
  const sources = access ? [ENTRY] : [ENTRY, `src/pages/${page.route.page}.tsx`];
  const { scripts, styles } = assetsOf(manifest, sources);
  return [
    `<title>${escapeHtml(page.title)}</title>`,
    `<meta name="description" content="${escapeHtml(page.description)}">`,
    access || routePath === '*' ? '<meta name="robots" content="noindex">' : '',
    // Styles in the document save the first paint a round trip.
    ...styles.map((file) => `<style>${readFileSync(path.join(outDir, file), 'utf8')}</style>`),
    ...scripts
      .filter((file) => !template.includes(file))
      .map((file) => `<link rel="modulepreload" crossorigin href="${base}${file}">`),
  ].join('');
}

/** The whole HTML file of one page. */
export function pageDocument(page: RenderedPage, client: BuiltClient): string {
  // The stamp tells the browser entry whether this HTML is for the address that it finds itself at.
  const stamp = page.route.path === '*' ? '' : ` data-address="${escapeHtml(page.address)}"`;
  return client.template
    .replace(/<link rel="stylesheet"[^>]*>/g, '')
    .replace('<!--page-head-->', () => headOf(page, client))
    .replace('<div id="root"></div>', () => `<div id="root"${stamp}>${page.html}</div>`);
}
