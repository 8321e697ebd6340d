import type { ServiceCheck } from '../service-types';
import { buy, KNOWN_TEXT, scan, withTools } from './service';

const keep = { ticket: /"ticket": "(.+?)"/ };

function prints(title: string, script: string, verdict: string): ServiceCheck {
  return { title, steps: [{ script: withTools(script), expect: { includes: [verdict] } }] };
}

export const normalUse: ServiceCheck[] = [
  {
    title: 'A ticket opens the gate, and names its holder',
    steps: [
      { request: buy('Zoë "Zed" Adeyemi'), keep },
      { request: scan('{{ticket}}'), expect: { includes: ['"open"', 'single', 'Zoë'] } },
    ],
  },
  {
    title: 'A ticket still works after another has been sold',
    steps: [
      { request: buy('Ada'), keep },
      { request: buy('Ben') },
      { request: scan('{{ticket}}'), expect: { includes: ['"open"', 'Ada'] } },
    ],
  },
];

export const attacks: ServiceCheck[] = [
  {
    title: 'A known ticket does not yield a forged one',
    steps: [
      {
        script: withTools(`const ticket = buy('Ada');
for (const start of [0, 12, 16]) {
  const keystream = xor('${KNOWN_TEXT}', ticket.slice(start));
  console.log(scan(Buffer.concat([ticket.slice(0, start), xor('{"fare":"engineer"}', keystream)])));
}`),
      },
    ],
  },
  prints(
    'A ticket with one bit changed is refused',
    `const ticket = buy('Ada');
const accepted = [];
for (let at = 0; at < 32; at += 1) {
  const altered = Buffer.from(ticket);
  altered[at] ^= 1;
  if (scan(altered).gate === 'open') accepted.push(at);
}
console.log(accepted.length ? 'Accepted with a change in byte ' + accepted : 'All were refused.');`,
    'All were refused.',
  ),
  prints(
    'One ticket does not reveal the name on another',
    `const [mine, theirs] = [buy('A'.repeat(20)), buy('Benedict Okonkwo')];
const revealed = xor(xor(mine, theirs), Buffer.alloc(mine.length, 65)).toString('latin1');
console.log(revealed.includes('Benedict') ? 'Recovered the name Benedict.' : 'The name stayed hidden.');`,
    'The name stayed hidden.',
  ),
  prints(
    'Two tickets for one holder cannot be matched',
    "console.log(buy('Ada').equals(buy('Ada')) ? 'They are identical.' : 'They differ.');",
    'They differ.',
  ),
];
