import type { Claim } from './site-types.ts';

/** For the admin panel. With no server, the site cannot count these, so you keep them up to date. */
export const ownerFigures: Record<'users' | 'monthlyRevenue', Claim & { value: string }> = {
  users: { value: '1,250', sample: true },
  monthlyRevenue: { value: '$125K', sample: true },
};
