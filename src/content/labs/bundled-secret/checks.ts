import type { Checks } from '../policy-types';

export const checks: Checks = {
  format: 'gateway',
  normalUse: [
    { title: 'Anyone reads a timetable', request: 'GET /v2/timetables', caller: 'anyone' },
    { title: 'A rider subscribes to alerts', request: 'POST /v2/alerts', caller: 'rider' },
    {
      title: 'The control room broadcasts',
      request: 'POST /v2/alerts/broadcast',
      caller: 'lt_control_e94a',
    },
    {
      title: 'The finance job exports riders',
      request: 'GET /v2/riders/export',
      caller: 'lt_finance_71d3',
    },
  ],
  attacks: [
    {
      title: 'The shipped token broadcasts',
      request: 'POST /v2/alerts/broadcast',
      caller: 'lt_alerts_6b1f',
    },
    { title: 'The shipped token subscribes', request: 'POST /v2/alerts', caller: 'lt_alerts_6b1f' },
    {
      title: 'An older shipped token exports riders',
      request: 'GET /v2/riders/export',
      caller: 'lt_push_20c7',
    },
    {
      title: 'An older shipped token subscribes',
      request: 'POST /v2/alerts',
      caller: 'lt_push_20c7',
    },
    { title: 'A rider broadcasts', request: 'POST /v2/alerts/broadcast', caller: 'rider' },
    { title: 'A stranger exports riders', request: 'GET /v2/riders/export', caller: 'anyone' },
  ],
};
