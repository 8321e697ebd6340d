import { openingSuggestions, prompts } from '@/content/assistant/messages';
import { fullCourses } from '@/content/courses/details';
import { firstAidSteps } from '@/content/enquiry';
import { experts } from '@/content/experts';
import { paths } from '@/content/paths';
import { assurances } from '@/content/services/engagement';
import { site } from '@/content/site';
import { BOOK_CALL, FREE_CALL, otherPrices } from './pricing-reply';
import type { Question } from './question';
import type { Reply } from './reply';

type Wording = Omit<Reply, 'rule'>;

export const emergencyReply: Reply = {
  rule: 'emergency',
  text: `If this is an emergency, ring our hotline now: ${site.hotline}. A responder answers 24/7, and nobody is watching this chat.`,
  facts: firstAidSteps.map(({ title, description }) => [title, description]),
  links: [{ label: 'Other ways to reach a responder', to: `${paths.talkToExpert}#emergency` }],
};

export const precautionReply: Reply = {
  rule: 'emergency',
  text: `If something is going wrong with your systems now, ring our hotline: ${site.hotline}. A responder answers 24/7.\nI am not sure that I understood. If it can wait, ask me a question or send this conversation to an expert.`,
  suggestions: [prompts.service, prompts.pricing],
  offersExpert: true,
};

export const greetingReply: Reply = {
  rule: 'default',
  text: 'Hello. Ask me about our tests, prices or courses.',
  suggestions: openingSuggestions,
};

export const automatedReply: Reply = {
  rule: 'ai',
  text: 'I am a program, not a person: I match your words against this site’s own pages. An expert can take over by email.',
  offersExpert: true,
};

export const personReply: Reply = {
  rule: 'team',
  text: `You can send this conversation to an expert, book a call, or ring ${site.phone} (${site.hours.label}). ${FREE_CALL}`,
  links: [BOOK_CALL],
  offersExpert: true,
};

export function unknownReply(hasIndex: boolean): Reply {
  const reason = hasIndex
    ? 'I don’t know the answer to that. I can help with our services, prices and training.'
    : 'I don’t know, because I could not load this site’s pages just now. Please ask again in a moment.';
  return {
    rule: 'default',
    text: `${reason} Shall I send this conversation to an expert?\nIf something is going wrong right now, ring ${site.hotline}.`,
    // The last is a second chance for an emergency that was not recognised.
    suggestions: [prompts.service, prompts.emergency],
    offersExpert: true,
  };
}

export function trainingReply({ courses: named }: Question): Wording {
  const shown = named.length > 0 ? named : fullCourses;
  const introduction =
    'Our training is hands-on: each course has lessons, labs that run in your browser, an exam and a certificate. Signing in is enough to study.';
  return {
    text: named.map(({ description }) => description).join('\n') || introduction,
    facts: [
      ...shown.map(({ title, difficulty, hours, taught }): [string, string] => [
        title,
        `${difficulty}; ${hours} hours on your own, or ${taught.weeks} taught`,
      ]),
      otherPrices.training,
    ],
    links: [
      ...named.map(({ id, title }) => ({ label: `${title} course`, to: paths.course(id) })),
      { label: 'Browse the courses', to: paths.training },
      { label: 'Compare the plans', to: paths.subscription },
    ],
  };
}

export function teamReply(): Wording {
  return {
    text: `${assurances[0]?.description ?? ''} Our team includes:`.trim(),
    facts: experts.map(({ name, speciality, yearsOfExperience }) => [
      name,
      `${speciality}, ${yearsOfExperience}+ years`,
    ]),
    links: [
      { label: 'Meet the experts', to: paths.talkToExpert },
      { label: `About ${site.shortName}`, to: paths.about },
    ],
  };
}

export function thanksReply(): Wording {
  return { text: 'You’re welcome. Ask again whenever you like.' };
}
