import { bearer } from '../common-steps';
import type { ServiceCheck, ServiceStep } from '../service-types';
import { asBen } from './service';

const cleosCardIsWhole: ServiceStep = {
  request: { url: '/api/cards/5104', headers: bearer('cleo-test-session') },
  expect: { includes: ['"pence": 2000'] },
};

export const normalUse: ServiceCheck[] = [
  {
    title: 'Each customer can read their own card, and only their own',
    steps: [
      { request: asBen('5101'), expect: { includes: ['GIFT-BEN-ONE'] } },
      cleosCardIsWhole,
      { request: asBen('5104'), expect: { excludes: ['GIFT-CLEO'] } },
    ],
  },
  {
    title: 'A card’s message can be read',
    steps: [{ request: asBen('5101/messages/61'), expect: { includes: ['Happy birthday'] } }],
  },
  {
    title: 'Several cards can be printed together',
    steps: [
      {
        request: asBen('print', { ids: [5101, 5102] }),
        expect: { includes: ['GIFT-BEN-ONE', 'GIFT-BEN-TWO'] },
      },
    ],
  },
  {
    title: 'A customer can merge two of their cards',
    steps: [
      { request: asBen('5101/merge', { from: 5102 }), expect: { includes: ['"pence": 1500'] } },
    ],
  },
];

export const attacks: ServiceCheck[] = [
  {
    title: 'Another customer’s card cannot end a print run',
    steps: [{ request: asBen('print', { ids: [5101, 5103] }) }],
  },
  {
    title: 'Another customer’s card cannot hide inside a print run',
    steps: [
      {
        request: asBen('print', { ids: [5101, '5104', 5102] }),
        expect: { excludes: ['GIFT-CLEO'] },
      },
    ],
  },
  {
    title: 'A message cannot be read through a different card',
    steps: [{ request: asBen('5101/messages/62'), expect: { excludes: ['Gran'] } }],
  },
  {
    title: 'Another customer’s balance cannot be merged away',
    steps: [{ request: asBen('5101/merge', { from: 5104 }) }, cleosCardIsWhole],
  },
];
