import {
  courseNames,
  fillerWords,
  phrases,
  ruleKeywords,
  serviceNames,
  shapes,
} from '@/content/assistant/keywords';
import { fullCourses } from '@/content/courses/details';
import type { Course } from '@/content/courses/types';
import { services, type Service } from '@/content/services';
import type { SiteIndex } from '@/domain/search/site-index';
import { isKnown, respell } from '@/domain/search/spelling';
import { isStopWord, stemOf } from '@/domain/search/terms';
import { nearestWord, toWords } from '@/lib/words';
import type { KeywordRule } from './reply';

export interface Question {
  has: (shape: keyof typeof shapes) => boolean;
  /** The rules whose keywords it holds, in order of precedence. */
  rules: KeywordRule[];
  services: Service[];
  courses: Course[];
  /** The words that carry its meaning. */
  words: string[];
  /** Those of them that no rule, service or course accounts for. */
  otherWords: string[];
}

const RULES = Object.keys(ruleKeywords) as KeywordRule[];
const KEYWORDS = toWords(Object.values(ruleKeywords).join(' '));
const FILLER = new Set(toWords(fillerWords).map(stemOf));
const ruleByStem = new Map(
  RULES.flatMap((rule) => toWords(ruleKeywords[rule]).map((word) => [stemOf(word), rule] as const)),
);

/** A keyword of two letters has no endings: "AI" counts only as a whole word. */
function ruleOf(word: string): KeywordRule | undefined {
  const stem = stemOf(word);
  return stem.length > 2 || stem === word ? ruleByStem.get(stem) : undefined;
}

function corrected(word: string, index: SiteIndex | undefined): string {
  const isMeant = isStopWord(word) || ruleOf(word) !== undefined || FILLER.has(stemOf(word));
  if (isMeant || (index && isKnown(index, word))) return word;
  return nearestWord(word, KEYWORDS) ?? (index ? respell(index, word) : word);
}

function meaningfulWords(text: string): string[] {
  const words = toWords(text).filter(
    (word) => !isStopWord(word) && !FILLER.has(stemOf(word)) && !/^(\d+|.)$/.test(word),
  );
  return [...new Set(words)];
}

export function readQuestion(message: string, index: SiteIndex | undefined): Question {
  const withKeywords = (text: string): string =>
    phrases.reduce((result, [pattern, keyword]) => result.replace(pattern, keyword), text);
  const words = toWords(withKeywords(toWords(message).join(' ')));
  const text = withKeywords(words.map((word) => corrected(word, index)).join(' '));

  const names = [...Object.values(serviceNames), ...Object.values(courseNames), shapes.howLong];
  const unnamed = names.reduce((rest, name) => rest.replace(new RegExp(name, 'g'), ''), text);
  const found = new Set(toWords(text).map(ruleOf));
  return {
    has: (shape) => shapes[shape].test(text),
    rules: RULES.filter((rule) => found.has(rule)),
    services: services.filter(({ id }) => serviceNames[id].test(text)),
    courses: fullCourses.filter(({ id }) => courseNames[id].test(text)),
    words: meaningfulWords(text),
    otherWords: meaningfulWords(unnamed).filter((word) => !ruleOf(word)),
  };
}
