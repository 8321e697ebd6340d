import type { Case, Checks, Logon } from '../policy-types';
import { times } from '../sample-data';

const names = (count: number): string[] => times(count, (index) => `user${index + 1}`);

function attempts(
  source: string,
  accounts: string[],
  start: number,
  gap: number,
  outcome: Logon['outcome'] = 'failure',
): Logon[] {
  return accounts.map((account, turn) => ({ at: start + turn * gap, source, account, outcome }));
}

function attack(
  title: string,
  culprit: string,
  accounts: string[],
  start: number,
  gap: number,
): Case<'detection'> {
  const bystander = attempts('10.20.10.23', ['a.brandt'], start + 5, 0);
  return { title, culprit, logons: [...bystander, ...attempts(culprit, accounts, start, gap)] };
}

const SPELLINGS = ['d.marsh', 'D.Marsh', 'D.MARSH', 'd.Marsh', 'D.marsh', 'CORP\\d.marsh'];

export const checks: Checks = {
  format: 'detection',
  normalUse: [
    {
      title: 'A job with an old password raises no alert',
      logons: attempts(
        '10.20.20.25',
        times(20, () => 'svc-print'),
        0,
        20,
      ),
    },
    {
      title: 'Nor does the morning rush on the gateway',
      logons: [
        ...attempts('10.20.40.5', names(4), 0, 30),
        ...attempts('10.20.40.5', names(12), 10, 30, 'success'),
      ],
    },
    {
      title: 'Nor do typing errors spread over a shift',
      logons: attempts('10.20.30.12', names(9), 0, 1500),
    },
    {
      title: 'Nor do six people failing at six desks',
      logons: names(6).flatMap((name, desk) =>
        attempts(`10.20.10.${20 + desk}`, [name], desk * 10, 0),
      ),
    },
    {
      title: 'Nor does one person who spells their name six ways',
      logons: attempts('10.20.10.56', SPELLINGS, 0, 15),
    },
  ],
  attacks: [
    attack('The spray in the log', '10.20.10.71', names(10), 47_050, 95),
    attack('A spray from another address', '10.20.10.140', names(5), 1210, 10),
    attack('A spray across a ten-minute boundary', '10.20.30.77', names(5), 3350, 140),
    attack('A spray through the gateway', '10.20.40.5', names(6), 9000, 60),
    attack(
      'A spray at service accounts',
      '10.20.20.25',
      names(5).map((name) => `svc-${name}`),
      200,
      45,
    ),
    attack(
      'Thirty guesses at one account',
      '10.20.10.98',
      times(30, () => 'i.hale'),
      500,
      4,
    ),
  ],
};
