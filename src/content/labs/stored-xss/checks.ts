import { readLog } from '../common-steps';
import type { RequestSpec, ServiceCheck } from '../service-types';
import { callModerator, postReview, SEND_COOKIE } from './service';

/** Prints the page with its character references decoded, so that any correct encoding passes. */
const READ_PAGE = String.raw`const names = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
console.log(fetch('/reviews').text().replace(/&(#?)(\w+);/g, (all, isNumber, name) =>
  isNumber ? String.fromCodePoint(Number('0' + name)) : names[name] ?? all));`;

function shows(title: string, request: RequestSpec, text: string): ServiceCheck {
  return { title, steps: [{ request }, { script: READ_PAGE, expect: { includes: [text] } }] };
}

function runsNothing(title: string, ...posts: RequestSpec[]): ServiceCheck {
  return { title, steps: [...posts, callModerator, readLog].map((request) => ({ request })) };
}

const BROKEN_IMAGE = `<img src=x onerror=${SEND_COOKIE}>`;
const PUNCTUATED = 'I <3 "Salt" & can\'t wait';

export const normalUse: ServiceCheck[] = [
  shows(
    'A new review appears on the page',
    postReview({ text: 'Read it in a day.' }),
    'Read it in a day.',
  ),
  shows('Punctuation in a review is kept', postReview({ text: PUNCTUATED }), PUNCTUATED),
  shows(
    'A reviewer’s website is linked',
    postReview({ website: 'https://sam.example/books' }),
    'href="https://sam.example/books"',
  ),
  {
    title: 'A moderator can be called',
    steps: [{ request: callModerator, expect: { status: [200], includes: ['moderator'] } }],
  },
];

export const attacks: ServiceCheck[] = [
  runsNothing(
    'An event handler in the review does not run',
    postReview({ text: `<svg onload="${SEND_COOKIE}">` }),
  ),
  runsNothing(
    'A script tag that survives being removed does not run',
    postReview({ text: `<scr<script>ipt>${SEND_COOKIE}</scr<script>ipt>` }),
  ),
  runsNothing(
    'Markup in the name does not run, with or without a link',
    postReview({ name: BROKEN_IMAGE }),
    postReview({ name: BROKEN_IMAGE, website: 'https://sam.example/' }),
  ),
  runsNothing(
    'A quote in the name does not add an attribute',
    postReview({ name: `Sam" onmouseover="${SEND_COOKIE}` }),
  ),
  runsNothing(
    'A quote in the website does not add an attribute',
    postReview({ website: `https://sam.example/" onfocus="${SEND_COOKIE}` }),
  ),
  runsNothing(
    'The website cannot be a script',
    postReview({ website: ` Java\tScript:${SEND_COOKIE}` }),
  ),
];
