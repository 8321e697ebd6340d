import type { Range } from '../prices.ts';

export interface Topic {
  title: string;
  description: string;
}

export interface Risk extends Topic {
  severity: 'critical' | 'high' | 'medium';
  /** Where a standard lists it, with the standard's year. */
  reference: string;
}

export interface Area extends Topic {
  checks: string[];
}

export interface Step extends Topic {
  days?: Range;
}

export interface Fact {
  label: string;
  value: string;
}

/** `offer` is a card that sets the price and duration tables' figures above the given facts. */
export type Block = { title: string; lead?: string } & (
  | { kind: 'topics'; topics: Topic[] }
  | { kind: 'risks'; risks: Risk[] }
  | { kind: 'areas'; areas: Area[] }
  | { kind: 'cards'; cards: Area[] }
  | { kind: 'process'; steps: Step[] }
  | { kind: 'offer'; facts: Fact[] }
);

export interface TabbedBlocks {
  kind: 'tabs';
  title: string;
  tabs: { label: string; block: Block }[];
}

export interface Diagram {
  drawing: 'layers' | 'zones' | 'context' | 'trace' | 'matrix' | 'tiers';
  title: string;
  /** What the drawing shows, for those who cannot see it. */
  description: string;
  /** One for each of the drawing's three numbered marks. */
  notes: [string, string, string];
}

export interface Standard {
  name: string;
  url: string;
}

export interface ServicePage {
  tagline: string;
  lead: string;
  /** The list on the service's card in the overview. */
  features: string[];
  diagram?: Diagram;
  sections: (Block | TabbedBlocks)[];
  method: string;
  standards: Standard[];
  /** Beyond what every engagement delivers and needs, which is in `../engagement.ts`. */
  deliverables: string[];
  clientProvides: string[];
  /** What a retest of this service repeats. */
  retest: string;
  /** A way to see more before buying, by way of the contact form. */
  preview: 'report-sample' | 'code-sample' | 'demo';
}
