export type RetestState = 'Fixed' | 'Partly fixed' | 'Open' | 'Risk accepted';

/** What any finding says in brief. */
export interface FindingSummary {
  id: string;
  title: string;
  /** A CVSS 3.1 base vector, from which the report works out the score and severity. */
  vector: string;
  cwe: { id: number; name: string };
  request: string;
  evidence: string;
  fix: string;
  retest: RetestState;
}

export interface Finding extends FindingSummary {
  affected: string;
  description: string;
  impact: string;
  /** What to do beyond the one-sentence `fix`. */
  hardening: string;
  retestNote: string;
}
