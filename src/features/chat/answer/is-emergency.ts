import * as signs from '@/content/assistant/emergency';
import { nearestWord, toWords } from '@/lib/words';

const ALARM_WORDS = toWords(signs.alarmWords);
const LOOKALIKES = new Set(toWords(signs.lookalikes));

function isAlarm(word: string): boolean {
  if (ALARM_WORDS.includes(word)) return true;
  return !LOOKALIKES.has(word) && nearestWord(word, ALARM_WORDS) !== undefined;
}

/** Needs nothing but the message, so it works when the index cannot load. */
export function isEmergency(message: string): boolean {
  const words = toWords(message);
  const text = words.join(' ');
  if (words.some(isAlarm) || signs.alarmPhrases.some((phrase) => phrase.test(text))) return true;
  const isReal =
    signs.happening.test(text) || (signs.victim.test(text) && !signs.hypothetical.test(text));
  return signs.harm.test(text) && isReal;
}
