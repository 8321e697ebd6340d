import type { Case, Checks } from '../policy-types';

const ROUTES = {
  'cloud-backup': 'in a cloud backup',
  'device-transfer': 'in a transfer to a new phone',
};

function byBothRoutes(what: string, domain: string, path: string): Case<'backup-rules'>[] {
  return (['cloud-backup', 'device-transfer'] as const).map((route) => ({
    title: `${what} ${ROUTES[route]}`,
    route,
    domain,
    path,
  }));
}

export const checks: Checks = {
  format: 'backup-rules',
  normalUse: [
    ...byBothRoutes('Display settings arrive', 'sharedpref', 'display.xml'),
    ...byBothRoutes('Favourites arrive', 'file', 'favourites.json'),
    ...byBothRoutes('Timetables arrive', 'database', 'timetables.db'),
  ],
  attacks: [
    ...byBothRoutes('The main database leaves', 'database', 'transit.db'),
    ...byBothRoutes('The session leaves', 'sharedpref', 'session.xml'),
    ...byBothRoutes('The wallet leaves', 'sharedpref', 'wallet.xml'),
    ...byBothRoutes('Tomorrow’s log leaves', 'file', 'logs/http-0310.log'),
  ],
};
