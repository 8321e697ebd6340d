import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { PageMetaListener, type PageDescription } from '@/domain/page-meta';
import { basename } from './address';
import { App } from './app';
import { loadPage } from './page-loader';
import { notFoundRoute, routes, type AppRoute } from './routes';

export interface RenderedPage extends PageDescription {
  address: string;
  route: AppRoute;
  html: string;
}

export interface RenderedSite {
  pages: RenderedPage[];
  notFound: RenderedPage;
}

async function render(route: AppRoute, address: string): Promise<RenderedPage> {
  const heard: PageDescription[] = [];
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <PageMetaListener value={(meta) => heard.push(meta)}>
      <StaticRouter basename={basename || '/'} location={basename + address}>
        <App />
      </StaticRouter>
    </PageMetaListener>,
    // With a finite chunk size, a long page comes out as its fallback plus inline scripts.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  const html = await new Response(prelude).text();
  if (errors.length > 0) throw new Error(`${address} failed to render.`, { cause: errors[0] });
  const meta = heard.at(-1);
  if (!meta) throw new Error(`src/pages/${route.page}.tsx renders no <PageMeta> at ${address}.`);
  return { ...meta, address, route, html };
}

async function addressesOf(route: AppRoute): Promise<string[]> {
  const { addresses } = await loadPage(route);
  if (!route.path.includes(':')) return [route.path];
  if (!addresses) throw new Error(`src/pages/${route.page}.tsx must export addresses().`);
  return addresses();
}

export async function renderSite(): Promise<RenderedSite> {
  const pages: RenderedPage[] = [];
  for (const route of routes) {
    for (const address of await addressesOf(route)) pages.push(await render(route, address));
  }
  await loadPage(notFoundRoute);
  return { pages, notFound: await render(notFoundRoute, '/404') };
}
