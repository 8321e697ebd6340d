import { isSent, type Enquiry } from './enquiry';

/** How much of a text must remain for the new one to be an edit of it, and not another message. */
const LEAST_SHARE_KEPT = 0.5;

/** Neighbouring words, since unrelated texts have many single words in common. */
function wordPairs(text: string): string[] {
  const words = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text.toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
  return [...words, ''].map((word, at) => `${words[at - 1] ?? ''} ${word}`);
}

function keepsMostOf(before: string, after: string): boolean {
  const [earlier, later] = [wordPairs(before), new Set(wordPairs(after))];
  return earlier.filter((pair) => later.has(pair)).length >= earlier.length * LEAST_SHARE_KEPT;
}

export interface Wording {
  message: string;
  /** What the writer typed, since a scope that two messages share does not make them alike. */
  ownWords: string;
}

/** Whether the writer only corrected or added to a text, rather than wrote another over it. */
export function isRevision(before: Wording, after: Wording): boolean {
  return keepsMostOf(before.message, after.message) && keepsMostOf(before.ownWords, after.ownWords);
}

/** The unsent enquiry whose place a new one takes: the same message, or the one that it revises. */
export function findEarlierAttempt(
  list: readonly Enquiry[],
  { kind, params }: Pick<Enquiry, 'kind' | 'params'>,
  revisedId?: string,
): Enquiry | undefined {
  const unsent = list.filter((other) => !isSent(other) && other.kind === kind);
  return (
    unsent.find((other) => other.params.message === params.message) ??
    unsent.find(({ id }) => id === revisedId)
  );
}
