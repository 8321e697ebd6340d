import type { Claim } from '../site-types.ts';
import type { ServiceId } from './index.ts';

export type Range = readonly [low: number, high: number];

/** How one measure of size, such as pages or users, adds to the starting price. */
export interface Rate {
  /** How many the starting price covers. */
  included: number;
  /** The price of each further one, or of each further `per` where that is set. */
  price: number;
  per?: number;
}

export interface ServicePrice {
  starting: number;
  /** What most engagements cost, where there are enough of them to say. */
  typical?: Range;
  /** Keyed by the ids of the service's questions in `scope-questions.ts`. */
  rates: Record<string, Rate>;
}

interface PriceTable extends Claim {
  currency: string;
  services: Record<ServiceId, ServicePrice>;
  /** Work that is quoted in conversation and has no page of its own. */
  other: Record<'compliance' | 'training', Range>;
  estimate: {
    /** The share added to the top of an estimate, for what only a scoping call brings out. */
    contingency: number;
    /** Work beyond the starting price takes one more testing day for each such amount. */
    teamDayRate: number;
    /** Large estates are sampled: past `after` times what is included, a rate falls to `share`. */
    volume: { after: number; share: number };
    /** The top of each service's estimate is rounded up to a multiple of this. */
    roundTo: number;
  };
}

/** Every service price on the site. Course subscriptions are priced with the plans. */
export const prices: PriceTable = {
  sample: true,
  currency: 'USD',
  services: {
    'web-app-pentesting': {
      starting: 2_500,
      typical: [5_000, 15_000],
      rates: { roles: { included: 2, price: 750 }, pages: { included: 15, price: 90 } },
    },
    'network-pentesting': {
      starting: 3_500,
      typical: [8_000, 25_000],
      rates: { internal: { included: 50, price: 25 }, external: { included: 10, price: 100 } },
    },
    'llm-security': {
      starting: 4_000,
      rates: { features: { included: 1, price: 1_800 }, depth: { included: 1, price: 2_000 } },
    },
    'code-review': {
      starting: 2_000,
      rates: {
        lines: { included: 10_000, price: 100, per: 1_000 },
        languages: { included: 1, price: 800 },
      },
    },
    'api-security': {
      starting: 3_000,
      rates: { roles: { included: 2, price: 650 }, endpoints: { included: 25, price: 60 } },
    },
    'ad-pentesting': {
      starting: 5_000,
      rates: {
        domains: { included: 1, price: 2_500 },
        users: { included: 500, price: 200, per: 100 },
      },
    },
  },
  other: { compliance: [10_000, 30_000], training: [2_000, 10_000] },
  estimate: {
    contingency: 0.2,
    teamDayRate: 2_500,
    volume: { after: 10, share: 0.25 },
    roundTo: 100,
  },
};
