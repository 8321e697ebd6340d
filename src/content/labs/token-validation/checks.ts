import { bearer } from '../common-steps';
import type { Expectation, ServiceCheck, ServiceStep } from '../service-types';
import { forge, TEST_TOKENS } from './service';

function present(variant: string, expect: Expectation, url = '/api/profile'): ServiceStep[] {
  return [
    { request: { url: `${TEST_TOKENS}/${variant}` }, keep: { token: /"token": "(.+?)"/ } },
    { request: { url, headers: bearer('{{token}}') }, expect },
  ];
}

const signedOut: Expectation = { excludes: ['signedInAs'] };

export const normalUse: ServiceCheck[] = [
  {
    title: 'A fresh token opens its owner’s profile',
    steps: present('staff', { status: [200], includes: ['"ada"'] }),
  },
  { title: 'A bookseller is still kept from the till', steps: present('staff', {}, '/api/till') },
  {
    title: 'An altered or expired token is still refused',
    steps: [{ script: forge("{ alg: 'HS256' }") }, ...present('expired', signedOut)],
  },
];

export const attacks: ServiceCheck[] = [
  {
    title: 'No spelling of “none” skips the signature',
    steps: [{ script: forge("{ alg: 'nOnE' }") }],
  },
  {
    title: 'An unknown or missing algorithm does not skip it either',
    steps: [{ script: forge("{ alg: 'ES256' }") }, { script: forge('{}') }],
  },
  { title: 'A token for the forum is refused', steps: present('forum', signedOut) },
  { title: 'A token from another issuer is refused', steps: present('other-issuer', signedOut) },
  { title: 'A token with no expiry is refused', steps: present('no-expiry', signedOut) },
];
