import { alarmSubjects, alarmWords, lookalikes } from '@/content/assistant/emergency';
import { nearestWord, toWords } from '@/lib/words';

const ALARM_WORDS = toWords(alarmWords);
const ALARM_SUBJECTS = toWords(alarmSubjects);
const LOOKALIKES = toWords(lookalikes);
const DENIED = /\b(not|no|non|isnt|nothing) (an? )?(urgent|emergency)\b/g;

function mentions(message: string, listed: string[]): boolean {
  return toWords(toWords(message).join(' ').replace(DENIED, '')).some(
    (word) => listed.includes(word) || (!LOOKALIKES.includes(word) && nearestWord(word, listed)),
  );
}

export const hasAlarmWord = (message: string): boolean => mentions(message, ALARM_WORDS);
export const hasAlarmSubject = (message: string): boolean => mentions(message, ALARM_SUBJECTS);
