import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildEnvironment, Manifest, Plugin, ViteBuilder } from 'vite';
import type { RenderedSite } from '../../src/app/entry-prerender.tsx';
import { pageDocument, type BuiltClient } from './page-document.ts';

const RENDERER_ENTRY = 'src/app/entry-prerender.tsx';

async function readClient({ config }: BuildEnvironment): Promise<BuiltClient> {
  const outDir = path.resolve(config.root, config.build.outDir);
  const read = (file: string): Promise<string> => readFile(path.join(outDir, file), 'utf8');
  const template = await read('index.html');
  const manifest = JSON.parse(await read('.vite/manifest.json')) as Manifest;
  await rm(path.join(outDir, '.vite'), { recursive: true });
  return { outDir, base: config.base, template, manifest };
}

/** Builds the app for Node in a folder of its own, runs it, and removes the folder. */
async function render(builder: ViteBuilder, server: BuildEnvironment): Promise<RenderedSite> {
  const cache = path.join(server.config.root, '.cache');
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(path.join(cache, 'prerender-'));
  try {
    server.config.build.outDir = outDir;
    await builder.build(server);
    const entry = pathToFileURL(path.join(outDir, 'entry-prerender.js')).href;
    const renderer = (await import(entry)) as { renderSite: () => Promise<RenderedSite> };
    return await renderer.renderSite();
  } finally {
    await rm(outDir, { recursive: true });
  }
}

async function writePages({ pages, notFound }: RenderedSite, client: BuiltClient): Promise<void> {
  for (const page of pages) {
    const folder = path.join(client.outDir, page.address);
    await mkdir(folder, { recursive: true });
    await writeFile(path.join(folder, 'index.html'), pageDocument(page, client));
  }
  await writeFile(path.join(client.outDir, '404.html'), pageDocument(notFound, client));
}

/** Gives every address an HTML file, so that any static host can answer a deep link. */
export function prerender(): Plugin {
  return {
    name: 'prerender',
    apply: 'build',
    config: () => ({
      builder: {},
      environments: {
        client: { build: { manifest: true } },
        ssr: { build: { copyPublicDir: false, rolldownOptions: { input: RENDERER_ENTRY } } },
      },
    }),
    async buildApp(builder) {
      const { client, ssr } = builder.environments;
      if (!client || !ssr) throw new Error('Prerendering needs a client and an ssr environment.');
      await builder.build(client);
      const site = await render(builder, ssr);
      await writePages(site, await readClient(client));
      builder.config.logger.info(`Prerendered ${site.pages.length} pages.`);
    },
  };
}
