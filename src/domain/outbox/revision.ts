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

function isRevision(earlier: Enquiry, later: Enquiry): boolean {
  const [before, after] = [earlier.params, later.params];
  const isSameWriter =
    before.from_name === after.from_name || before.from_email === after.from_email;
  return (
    isSameWriter &&
    keepsMostOf(before.message, after.message) &&
    keepsMostOf(earlier.ownWords ?? before.message, later.ownWords ?? after.message)
  );
}

/**
 * The unsent enquiry whose place a new one takes, because the writer has only corrected it or added
 * to it. One that was written over with something else is the last copy of its text, and stays.
 */
export function findEarlierAttempt(
  list: readonly Enquiry[],
  enquiry: Enquiry,
): Enquiry | undefined {
  const unsent = list.filter((other) => !isSent(other) && other.kind === enquiry.kind);
  return (
    unsent.find(({ params }) => params.message === enquiry.params.message) ??
    unsent.find((other) => isRevision(other, enquiry))
  );
}
