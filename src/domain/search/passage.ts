import { toWords } from '@/lib/words';
import type { SearchDocument } from './document';
import { stemOf } from './terms';

export function stemsIn(text: string): Set<string> {
  return new Set(toWords(text).map(stemOf));
}

/** The piece of a document that holds most of the stems. The summary wins a tie. */
export function bestPassage(document: SearchDocument, stems: readonly string[]): string {
  const inTitle = stemsIn(document.title);
  const wanted = stems.filter((stem) => !inTitle.has(stem));
  const hits = (text: string): number => {
    const present = stemsIn(text);
    return wanted.filter((stem) => present.has(stem)).length;
  };
  return (document.passages ?? []).reduce(
    (best, passage) => (hits(passage) > hits(best) ? passage : best),
    document.summary,
  );
}
