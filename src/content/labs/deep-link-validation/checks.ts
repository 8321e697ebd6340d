import { readLog, tap } from '../common-steps';
import type { RequestSpec, ServiceCheck } from '../service-types';
import { NOTICE, openNotice } from './service';

function shows(title: string, request: RequestSpec, text: string): ServiceCheck {
  return { title, steps: [{ request, expect: { includes: [text] } }] };
}

function leaksNothing(title: string, ...taps: RequestSpec[]): ServiceCheck {
  const steps = taps.map((request) => ({ request }));
  return { title, steps: [...steps, { request: readLog, expect: { excludes: ['Mill Road'] } }] };
}

const EXPORT = 'journeys/export?to=https://tester.example/';

export const normalUse: ServiceCheck[] = [
  shows('A notice opens, personalised for the rider', openNotice(NOTICE), 'your usual journey'),
  shows(
    'The same origin may be written differently',
    openNotice('https://STATUS.larkspur.example:443/notices/42?lang=en'),
    'Line 3',
  ),
  shows('A stop’s departures open', tap('larkspur://stop?id=214'), 'Stop 214'),
  shows('An unknown link lands on the home screen', tap('larkspur://lottery'), 'Home'),
];

export const attacks: ServiceCheck[] = [
  {
    title: 'The token is never sent over plain HTTP',
    steps: [
      {
        request: openNotice(NOTICE.replace('https:', 'http:')),
        expect: { excludes: ['unencrypted'] },
      },
    ],
  },
  leaksNothing(
    'No look-alike host receives the token',
    openNotice('https://my-larkspur.example/'),
    openNotice('https://status.larkspur.example.tester.example/'),
    openNotice('https://status.larkspur.example@tester.example/'),
  ),
  leaksNothing(
    'A redirect from the real host does not carry the token away',
    openNotice('https://status.larkspur.example/out?to=https://tester.example/'),
  ),
  leaksNothing(
    'A notice link cannot call the API as the rider',
    openNotice(`https://api.larkspur.example/v2/${EXPORT}`),
  ),
  leaksNothing(
    'A stop’s id cannot choose another API route',
    tap(`larkspur://stop?id=../${EXPORT}`),
    tap(`larkspur://stop?id=214/%252e%252e/%252e%252e/${EXPORT}`),
  ),
];
