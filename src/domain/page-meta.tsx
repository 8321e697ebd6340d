import { createContext, use, useEffect } from 'react';
import { site } from '@/content/site';

export interface PageDescription {
  title: string;
  description: string;
}

/** Set only while prerendering, to hear what belongs in the page's head. */
export const PageMetaListener = createContext<((meta: PageDescription) => void) | null>(null);

/** Every page renders one. The firm's name is added to the title. */
export function PageMeta({ title, description }: PageDescription): null {
  const fullTitle = `${title} | ${site.name}`;
  use(PageMetaListener)?.({ title: fullTitle, description });

  useEffect(() => {
    document.title = fullTitle;
    document.querySelector('meta[name="description"]')?.setAttribute('content', description);
  }, [fullTitle, description]);

  return null;
}
