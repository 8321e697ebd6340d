import type { CaptionedStep, TaskBase } from './task-types';

/** A task solved by examining artefacts. */
export interface EvidenceTask extends TaskBase<CaptionedStep> {
  kind: 'evidence';
  /** The label of the answer field. */
  question: string;
  /** Every accepted spelling, the usual one first. Letter case and outer spaces do not matter. */
  answers: [string, ...string[]];
}
