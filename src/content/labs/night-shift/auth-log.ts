import { createDice, inOrder, timeAfter, times, type Row } from '../sample-data';
import { people } from './people';

const dice = createDice(220_022);
const accounts = people.map(({ account }) => account);
const outside = (): string => `198.51.100.${dice.between(2, 250)}`;
const from = (address: string): string =>
  `from ${address} port ${dice.between(32_768, 60_999)} ssh2`;

const messages = [
  ...times(
    70,
    () =>
      `Invalid user ${dice.pick(['admin', 'test', 'oracle', 'ubuntu', 'git'])} ${from(outside()).replace(' ssh2', '')}`,
  ),
  ...times(
    44,
    () => `Failed keyboard-interactive/pam for ${dice.pick(accounts)} ${from(outside())}`,
  ),
  ...times(
    30,
    () =>
      `Accepted publickey for ${dice.pick(accounts)} ${from(outside())}: ED25519 SHA256:${btoa(dice.hex(32)).slice(0, 43)}`,
  ),
  ...times(
    12,
    () =>
      `Accepted password for ${dice.pick(accounts)} ${from(`10.20.10.${dice.between(20, 90)}`)}`,
  ),
  ...times(
    6,
    () =>
      `Accepted keyboard-interactive/pam for ${dice.pick(accounts)} ${from(`10.20.10.${dice.between(20, 90)}`)}`,
  ),
  `Accepted keyboard-interactive/pam for v.harlow ${from('198.51.100.173')}`,
];

/** Process ids rise with time, as they do on a quiet machine. */
function entry(message: string): Row {
  const second = message.includes('198.51.100.173') ? 11_530 : dice.between(0, 28_800);
  return [timeAfter('2025-03-17T22:00:00Z', second), `jump sshd[${4000 + second}]:`, message];
}

export const authLog = `${inOrder(messages.map(entry))
  .map((row) => row.join(' '))
  .join('\n')}\n`;
