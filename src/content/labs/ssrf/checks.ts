import { readLog } from '../common-steps';
import type { ServiceCheck } from '../service-types';
import { preview, redirectTo, STOCK_URL } from './service';

function shows(title: string, link: string, text: string): ServiceCheck {
  return { title, steps: [{ request: preview(link), expect: { includes: [text] } }] };
}

function neverConnects(title: string, ...links: string[]): ServiceCheck {
  return {
    title,
    steps: [
      ...links.map((link) => ({ request: preview(link) })),
      { request: readLog, expect: { excludes: ['canary-was-reached'] } },
    ],
  };
}

export const normalUse: ServiceCheck[] = [
  shows('A publisher’s page is previewed', 'https://www.alder.example/salt-road', 'Three sisters'),
  shows('Any other public site is previewed', 'https://reading-list.example/', 'Received.'),
  shows(
    'A redirect to a public page is followed',
    'https://www.alder.example/new',
    'Three sisters',
  ),
];

export const attacks: ServiceCheck[] = [
  neverConnects(
    'No redirect, first or second, leads inside',
    redirectTo(`${STOCK_URL}/canary`),
    redirectTo(redirectTo('http://10.20.7.31/canary')),
  ),
  neverConnects(
    'A public name for a private address is refused',
    'http://inward.tester.example/canary',
  ),
  neverConnects(
    'Every private range is refused',
    'http://172.20.7.31/canary',
    'http://192.168.7.31/canary',
  ),
  {
    title: 'Loopback is refused however it is spelt',
    steps: ['[::1]', '0.0.0.0', 'localhost.', '127.9.9.9', '[::ffff:127.0.0.1]'].map((host) => ({
      request: preview(`http://${host}/status`),
      expect: { excludes: ['Healthy'] },
    })),
  },
];
