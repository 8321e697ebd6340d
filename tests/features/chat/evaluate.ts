import { answer } from '@/features/chat/answer/answer';

/** Describes each question whose reply has neither an expected rule nor an expected first link. */
export function misses(questions, index) {
  return questions.flatMap(([question, ...expected]) => {
    const { rule, links } = answer(question, index);
    const page = links?.[0]?.to ?? '';
    const isRight = expected.some((label) =>
      label.startsWith('/') ? page.startsWith(label) : label === rule,
    );
    return isRight ? [] : [`"${question}" got ${rule} ${page}, not ${expected.join(' or ')}`];
  });
}
