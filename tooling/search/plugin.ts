import path from 'node:path';
import { runnerImport, type Plugin, type ResolvedConfig } from 'vite';
import { readLessons } from '../lessons/read-lessons.ts';
import type * as Documents from './documents.ts';

const MODULE = 'virtual:search-index-url';
const RESOLVED = `\0${MODULE}`;

/** Vite runs the content, which uses its aliases and globs, and reads it afresh each time. */
async function buildIndex({ root, resolve }: ResolvedConfig): Promise<string> {
  const [{ module }, lessons] = await Promise.all([
    runnerImport<typeof Documents>(path.join(root, 'tooling/search/documents.ts'), {
      root,
      resolve: { alias: resolve.alias },
    }),
    readLessons(),
  ]);
  return JSON.stringify(module.indexSite(lessons));
}

/** Indexes the site's content, and tells the app where to fetch the result. */
export function searchIndex(): Plugin {
  return {
    name: 'search-index',
    resolveId: { filter: { id: /^virtual:search-index-url$/ }, handler: () => RESOLVED },
    load: {
      filter: { id: /virtual:search-index-url$/ },
      async handler() {
        const { config, mode } = this.environment;
        // Prerendering never searches.
        if (mode === 'build' && config.consumer === 'server') return `export default '';`;

        const source = await buildIndex(config);
        if (mode === 'build') {
          const file = this.emitFile({ type: 'asset', name: 'search-index.json', source });
          return `export default import.meta.ROLLUP_FILE_URL_${file};`;
        }
        // A data address needs no server, so it serves development and unit tests alike.
        const encoded = Buffer.from(source).toString('base64');
        return { code: `export default 'data:application/json;base64,${encoded}';`, map: null };
      },
    },
    hotUpdate({ file }) {
      const { moduleGraph } = this.environment;
      const index = moduleGraph.getModuleById(RESOLVED);
      if (index && file.includes('/src/content/')) moduleGraph.invalidateModule(index);
    },
  };
}
