import { readLog } from '../common-steps';
import type { ServiceCheck, ServiceTask } from '../service-types';
import type { Finding } from '../types';
import { askPress, file, service } from './service';

const CANARY = String.raw`vault.fernhill.internal\canary?`;

function reports(title: string, name: string): ServiceCheck {
  const expect = { includes: [`${name}.presses.internal is running`] };
  return { title, steps: [{ request: askPress(name), expect }] };
}

const task: ServiceTask = {
  kind: 'service',
  service,
  file,
  solution: [
    {
      caption:
        'The operator’s key opens the press status. The answer names a host that you cannot reach yourself.',
      request: askPress('folio'),
      expect: { includes: ['vault.fernhill.internal'] },
    },
    {
      caption:
        'The name is the start of an address. A `?` ends the host there, and turns the intended ending into a query.',
      request: askPress('vault.fernhill.internal?'),
      expect: { includes: ['/canary'] },
    },
    {
      caption: 'A path needs a slash, and slashes are refused.',
      request: askPress('vault.fernhill.internal/canary?'),
      expect: { status: [400] },
    },
    {
      caption:
        'In an `http` address, the URL parser reads a backslash as a slash. The vault returns its marker.',
      request: askPress(CANARY),
    },
  ],
  fixGoal:
    'The portal may fetch a press’s status page and nothing else. The presses are called `folio` and `quarto-2`.',
  referenceFix: [{ find: "press.includes('/')", replace: '!/^[a-z0-9-]+$/.test(press)' }],
  normalUse: [
    reports('A press reports its status', 'folio'),
    reports('A name may hold a hyphen and a digit', 'quarto-2'),
  ],
  attacks: [
    {
      title: 'A fragment cannot cut off the rest of the address',
      steps: [{ request: askPress(String.raw`10.30.2.5\canary%23`) }],
    },
    {
      title: 'An address written as one number reaches no other host',
      steps: [{ request: askPress('169738757?'), expect: { excludes: ['Manuscript vault'] } }],
    },
    {
      title: 'The portal cannot be sent to an outside server',
      steps: [
        { request: askPress('folio@tester.example?') },
        { request: readLog, expect: { excludes: ['# From'] } },
      ],
    },
  ],
};

export const presses: Finding = {
  id: 'presses',
  title: 'Reach the manuscript vault',
  goal: 'With the operator’s key, make the portal return the test marker from the internal manuscript vault. The marker is the flag.',
  hints: [
    'Check a press, and read both the answer and the line that builds the address. How much of that address do you write?',
    "Some characters end a host’s name, and make the rest harmless. In the Script tab, `new URL('http://a?.b/c').hostname` lets you test ideas. What else does the parser take for a slash?",
    `Use the name \`${CANARY}\`, with a backslash.`,
  ],
  task,
  writeup: {
    weakness: 'Server-side request forgery through a press’s name (CWE-918)',
    cvss: 'CVSS:3.1/AV:N/AC:L/PR:H/UI:N/S:C/C:H/I:N/A:N',
    cause:
      'The name is joined onto the front of an address, on the assumption that a fixed ending fixes the host. A `?`, `#` or backslash ends the host early, and only the slash is refused.',
    impact:
      'An operator can read any page on the internal network. Chained with the first two findings, so can a stranger, and the vault holds every publisher’s manuscripts.',
    remedy:
      'Accept only a single DNS label, or look the press up in a list. Let the portal’s firewall reach the presses and the mail relay alone, and make the vault authenticate its callers.',
  },
};
