import { expect, test } from 'vitest';
import { answer } from '@/features/chat/answer/answer';
import { rounds } from './triage-rounds';

const getsHotline = (message) => answer(message).rule === 'emergency';

test.each(rounds)(
  'round %$ gives the hotline to emergencies alone',
  ({ emergencies, ordinary }) => {
    expect({
      missed: emergencies.filter((message) => !getsHotline(message)),
      falseAlarms: ordinary.filter(getsHotline),
    }).toEqual({ missed: [], falseAlarms: [] });
  },
);
