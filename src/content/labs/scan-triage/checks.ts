import type { Checks } from '../policy-types';

const portal = {
  address: '10.20.40.20',
  database: 'freight',
  user: 'portal',
  tls: true,
  password: true,
};
const analyst = { ...portal, address: '10.20.10.44', database: 'reports', user: 'analyst' };

export const checks: Checks = {
  format: 'pg-hba',
  normalUse: [
    { ...portal, title: 'The portal opens its database' },
    { ...analyst, title: 'An analyst opens the reports' },
    {
      ...analyst,
      title: 'So does an analyst at the far end of the office',
      address: '10.20.10.231',
    },
  ],
  attacks: [
    {
      ...analyst,
      title: 'The superuser, from the office, with no password',
      user: 'postgres',
      password: false,
    },
    { ...analyst, title: 'An analyst with no password', password: false },
    { ...portal, title: 'The portal’s account with no password', password: false },
    { ...analyst, title: 'The superuser’s password, used from the office', user: 'postgres' },
    { ...analyst, title: 'An analyst opens the live database', database: 'freight' },
    { ...analyst, title: 'An analyst connects without TLS', tls: false },
    { ...portal, title: 'The portal connects without TLS', tls: false },
    { ...portal, title: 'The portal opens the reports', database: 'reports' },
    {
      ...analyst,
      title: 'An analyst’s password, used from the guest network',
      address: '10.20.50.9',
    },
    { ...portal, title: 'The portal’s password, used by its neighbour', address: '10.20.40.21' },
  ],
};
