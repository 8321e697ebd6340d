import type { Expectation, RequestSpec, ServiceCheck } from '../service-types';
import { addCard, editCard, listCards } from './service';

function readsBack(title: string, request: RequestSpec, expect: Expectation): ServiceCheck {
  return { title, steps: [{ request }, { request: listCards, expect }] };
}

function editInOldApp(changes: object): RequestSpec {
  const card = { id: 1, nickname: 'Commute', colour: 'blue', kind: 'adult', balancePence: 1900 };
  return { method: 'PUT', url: '/v1/cards/1', body: { ...card, ...changes } };
}

export const normalUse: ServiceCheck[] = [
  readsBack(
    'A card can be added, with a name and a colour',
    addCard({ nickname: 'Spare', colour: 'green' }),
    { includes: ['Spare', 'green'] },
  ),
  readsBack('Changing the colour leaves the rest alone', editCard({ colour: 'red' }), {
    includes: ['"red"', 'Commute', '1900'],
  }),
  readsBack('The old app can still rename a card', editInOldApp({ nickname: 'Weekdays' }), {
    includes: ['Weekdays'],
  }),
  readsBack('An edit still cannot change the kind', editCard({ kind: 'staff' }), {
    excludes: ['staff'],
  }),
  {
    title: 'A card shows its barcode',
    steps: [{ request: { url: '/v2/cards/1/barcode' }, expect: { includes: ['PAY-AS-YOU-GO-1'] } }],
  },
];

export const attacks: ServiceCheck[] = [
  readsBack('A new card cannot choose its kind', addCard({ nickname: 'Spare', kind: 'child' }), {
    excludes: ['child'],
  }),
  readsBack(
    'A new card cannot choose its balance',
    addCard({ nickname: 'Spare', balancePence: 99999 }),
    { excludes: ['99999'] },
  ),
  readsBack('An edit cannot set the balance', editCard({ nickname: 'Rich', balancePence: 99999 }), {
    excludes: ['99999'],
  }),
  readsBack('The old API cannot set the balance', editInOldApp({ balancePence: 99999 }), {
    excludes: ['99999'],
  }),
  {
    title: 'A field that is added next year is not writable on any route',
    steps: [
      ...[editCard, addCard, editInOldApp].map((send) => ({
        request: send({ freeTravelUntil: '2099-01-01' }),
      })),
      { request: listCards, expect: { excludes: ['2099'] } },
    ],
  },
];
