import type { Manifest } from 'vite';

export interface PageAssets {
  scripts: string[];
  styles: string[];
}

/** The built files that some source files need at once, imports included. */
export function assetsOf(manifest: Manifest, sources: string[]): PageAssets {
  const keys = new Set(sources);
  for (const key of keys) manifest[key]?.imports?.forEach((imported) => keys.add(imported));
  const chunks = [...keys].flatMap((key) => manifest[key] ?? []);
  return {
    scripts: chunks.map(({ file }) => file),
    styles: [...new Set(chunks.flatMap(({ css = [] }) => css))],
  };
}
