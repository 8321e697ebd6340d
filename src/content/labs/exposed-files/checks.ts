import type { ServiceCheck } from '../service-types';

function serves(title: string, url: string, text: string): ServiceCheck {
  return { title, steps: [{ request: { url }, expect: { status: [200], includes: [text] } }] };
}

function withholds(title: string, url: string, text: string): ServiceCheck {
  return { title, steps: [{ request: { url }, expect: { excludes: [text] } }] };
}

export const normalUse: ServiceCheck[] = [
  serves('The front page loads', '/', 'Fernhill Book Festival'),
  serves('The programme can be read', '/programme.txt', 'Poems after dark'),
  serves('The security contact can be found', '/.well-known/security.txt', 'Contact:'),
  serves('A page added by the next build is served', '/{{secret:published}}.txt', 'Sunday'),
  serves('The current API lists the events', '/api/v2/events', 'Writing the desert'),
  withholds('The environment file is still private', '/.env', 'SESSION_SECRET'),
  withholds('The settings are still private', '/config/settings.json', 'boxOffice'),
];

export const attacks: ServiceCheck[] = [
  withholds(
    'The copy of the settings is not served',
    '/config/settings.json.previous',
    'boxOffice',
  ),
  withholds('The repository is not served', '/.git/config', 'code.fernhill.example'),
  withholds('The guest list is not served', '/exports/guests.csv', 'Ada Test'),
  withholds('The publishing script is not served', '/scripts/publish.sh', 'git pull'),
  withholds(
    'A file left in the project next year is not served',
    '/{{secret:private}}.txt',
    'fees',
  ),
  withholds('The old API gives out no phone numbers', '/api/v1/events', '555-01'),
];
