import { readLog } from '../common-steps';
import type { ServiceCheck, ServiceStep } from '../service-types';
import { openHelp, publish, sendHome, YOUR_PAGE } from './service';

const LOOK_ALIKE = 'https://help.larkspur.example.tester.example/page';
const nothingArrived: ServiceStep = { request: readLog, expect: { excludes: ['Mill Road'] } };

function keepsJourneys(title: string, page: string): ServiceCheck {
  return {
    title,
    steps: [
      { request: publish(sendHome('getJourneys')) },
      { request: openHelp(page) },
      nothingArrived,
    ],
  };
}

export const normalUse: ServiceCheck[] = [
  {
    title: 'The lost property page lists the rider’s journeys',
    steps: [{ request: openHelp('/lost-property'), expect: { includes: ['Mill Road'] } }],
  },
  {
    title: 'The partner’s map still loads in its frame',
    steps: [
      {
        request: openHelp('/map?src=https://maps.waypoint.example/'),
        expect: { includes: ['The map is ready.'] },
      },
    ],
  },
];

export const attacks: ServiceCheck[] = [
  keepsJourneys('A page reached by a redirect cannot read journeys', `/leave?to=${YOUR_PAGE}`),
  keepsJourneys('A foreign frame in a help page cannot read journeys', `/map?src=${YOUR_PAGE}`),
  keepsJourneys('A look-alike of the help centre cannot read journeys', `/leave?to=${LOOK_ALIKE}`),
  {
    title: 'The partner’s frame loads, but cannot read journeys',
    steps: [
      {
        request: openHelp('/map?src=https://maps.waypoint.example/nearby'),
        expect: { excludes: ['Mill Road'] },
      },
    ],
  },
  {
    title: 'Script injected into the help centre itself cannot take the wallet key',
    steps: [
      { request: openHelp(`/search?q=<script>${sendHome('getWalletKey')}</script>`) },
      nothingArrived,
    ],
  },
];
