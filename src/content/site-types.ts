export interface Site {
  name: string;
  shortName: string;
  domain: string;
  tagline: string;
  description: string;
  email: Record<'general' | 'support' | 'emergency' | 'partners' | 'security', string>;
  phone: string;
  hotline: string;
  address: Record<'street' | 'city' | 'region' | 'postalCode' | 'country', string>;
  hours: OfficeHours;
  social: { name: string; url: string }[];
  copyrightYear: number;
  pacing: Pacing;
  /** The address of your own PDF. When set, "report sample" links open it in place of ours. */
  sampleReportUrl: string | undefined;
}

export interface OfficeHours {
  label: string;
  /** An IANA zone. `days`, `opens` and `closes` are in it. */
  timeZone: string;
  /** 0 is Sunday. */
  days: number[];
  opens: string;
  closes: string;
}

/**
 * How course progress grows. `open`: starting a module adds 12 percent. `mastery`: passing the
 * module checks in order raises it to each module's threshold.
 */
export type Pacing = 'open' | 'mastery';

/**
 * A statement about the firm that only its owner can vouch for. Each stays on the admin panel's
 * launch checklist until `sample` is set to false.
 */
export interface Claim {
  sample: boolean;
}
