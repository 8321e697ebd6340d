import { createContext, use, useEffect } from 'react';
import { site } from '@/content/site';

export interface PageDescription {
  title: string;
  description: string;
}

/** Set only while prerendering, to hear what belongs in the page's head. */
export const PageMetaListener = createContext<((meta: PageDescription) => void) | null>(null);

function setContent(selector: string, content: string): void {
  document.querySelectorAll(selector).forEach((tag) => tag.setAttribute('content', content));
}

/** A browser's Share button reads the canonical link, so it has to follow in-app navigation. */
function followAddress(): void {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel="canonical"]');
  if (!canonical) return;
  const base = import.meta.env.BASE_URL;
  const path = `${location.pathname}/` === base ? base : location.pathname;
  canonical.href = new URL(canonical.href).origin + path;
  setContent('meta[property="og:url"]', canonical.href);
}

/** Every page renders one. The firm's name is added to the title. */
export function PageMeta({ title, description }: PageDescription): null {
  const fullTitle = `${title} | ${site.name}`;
  use(PageMetaListener)?.({ title: fullTitle, description });

  useEffect(() => {
    document.title = fullTitle;
    setContent('meta[property="og:title"]', fullTitle);
    setContent('meta[name="description"], meta[property="og:description"]', description);
    followAddress();
  }, [fullTitle, description]);

  return null;
}
