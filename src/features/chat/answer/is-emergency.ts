import * as signs from '@/content/assistant/emergency';
import { nearestWord, toWords } from '@/lib/words';

const ALARM_WORDS = toWords(signs.alarmWords);
const LOOKALIKES = new Set(toWords(signs.lookalikes));
const MISTYPED = toWords(signs.oftenMistyped);
/** Fewer words than this name a subject rather than say something about it. */
const SHORTEST_STATEMENT = 4;

function isAlarm(word: string): boolean {
  if (ALARM_WORDS.includes(word)) return true;
  return !LOOKALIKES.has(word) && nearestWord(word, ALARM_WORDS) !== undefined;
}

function plain(message: string): string {
  const words = toWords(message).map((word) => nearestWord(word, MISTYPED) ?? word);
  return words.join(' ').replace(signs.attackAsSubject, 'test');
}

function isTold(text: string): boolean {
  return !signs.shopping.test(text) && !signs.enquiry.test(text);
}

function isStatement(text: string): boolean {
  return signs.owner.test(text) || text.split(' ').length >= SHORTEST_STATEMENT;
}

function isReport(text: string): boolean {
  const isPlea = signs.plea.test(text) && !signs.shopping.test(text);
  if (!isTold(text) && !isPlea && !signs.happening.test(text)) return false;
  if (signs.alarmPhrases.some((phrase) => phrase.test(text))) return true;
  return signs.trouble.test(text) && (signs.asset.test(text) || isStatement(text));
}

/** Needs nothing but the message, so it works when the index cannot load. */
export function isEmergency(message: string): boolean {
  const text = plain(message);
  if (text.split(' ').some(isAlarm) || isReport(text)) return true;
  // A report still counts beside a question about prices.
  const clauses = message.split(/[.,;!?\n]\s|\bbut\b|\bbecause\b/i).map(plain);
  return clauses.some((clause) => signs.asset.test(clause) && isReport(clause));
}

/** Says something about a system without asking to buy or learn: perhaps a symptom we lack. */
export function isAboutOwnSystems(message: string): boolean {
  const text = plain(message);
  if (!isStatement(text) || !isTold(text) || signs.inventory.test(text)) return false;
  return signs.asset.test(text);
}

/** A reply that does not understand one of these must lead with the hotline. */
export function isAboutOwnAffairs(message: string): boolean {
  const text = plain(message);
  return signs.ownAffairs.test(text) && isTold(text) && !signs.inventory.test(text);
}
