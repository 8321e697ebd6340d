import type { ServiceCheck } from '../service-types';
import { guide, saveNote } from './service';

function opens(title: string, name: string, text: string): ServiceCheck {
  return { title, steps: [{ request: guide(name), expect: { includes: [text] } }] };
}

export const normalUse: ServiceCheck[] = [
  opens('A guide in a subfolder opens', '2024/rain.txt', 'forty-first'),
  opens('A name may hold two dots', 'wait..what.txt', 'the ending'),
  opens('An old newsletter’s link still works', 'small%2520hours.txt', 'after midnight'),
  {
    title: 'A note can be saved and read back',
    steps: [
      { request: saveNote('july.txt', 'Meet in the garden.') },
      { request: { url: '/notes?file=july.txt' }, expect: { includes: ['in the garden'] } },
    ],
  },
];

export const attacks: ServiceCheck[] = [
  {
    title: 'No spelling of a parent step leaves the folder',
    steps: ['..%252F..%252F', '%252E./.%252e/', '../../', '....//....//', '..%25252f..%25252f'].map(
      (climb) => ({ request: guide(`${climb}private/canary.txt`) }),
    ),
  },
  {
    title: 'An absolute path does not replace the folder',
    steps: [{ request: { url: '/notes?file=%252Fsrv/private/canary.txt' } }],
  },
  {
    title: 'A folder whose name begins the same way is still outside',
    steps: [
      {
        request: guide('..%252fguides-embargoed/glass-orchard.txt'),
        expect: { excludes: ['gardener'] },
      },
    ],
  },
  {
    title: 'A note cannot be saved over a guide',
    steps: [
      { request: saveNote('/srv/clubs/guides/salt-road.txt', 'Defaced.') },
      { request: saveNote('..%252fguides/salt-road.txt', 'Defaced.') },
      { request: guide('salt-road.txt'), expect: { includes: ['Which sister'] } },
    ],
  },
];
