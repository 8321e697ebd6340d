import type { CaptionedStep, TaskBase } from './task-types';

/**
 * What a program starts with. In any of these strings `{{flag:<finding id>}}` becomes the learner's
 * flag, and `{{secret:<any name>}}` 32 hex digits that also differ by account.
 */
export interface HostData {
  /** The first name is the main one. */
  names: [string, ...string[]];
  address: string;
  /** SQL that creates and fills the host's database. */
  database?: string;
  /** Text by absolute path. */
  files?: Record<string, string>;
  env?: Record<string, string>;
}

/** A host beside the target, whose program the learner neither sees nor edits. */
export interface PretendHost extends HostData {
  source: string;
  /** Other hosts can reach it; the learner cannot. */
  isInternal?: boolean;
}

export interface RequestSpec {
  /** GET by default. OPEN hands the address to the target as a link tapped on the device. */
  method?: string;
  /** A path on the target, or a whole address. */
  url: string;
  headers?: Record<string, string>;
  /** Sent as written when text, and as JSON otherwise. */
  body?: string | object;
}

/** The target and its surroundings. Findings of one machine may share one. */
export interface Service extends HostData {
  hosts?: PretendHost[];
  /** More names for the pretend DNS, with their addresses. */
  dns?: Record<string, string>;
  /** Gives the learner every .example and .test domain that no host uses. */
  hasTesterHost?: boolean;

  /** The path that the browser pane starts at. Without it there is no pane. */
  homePage?: string;
  /** Honest requests that the request editor offers as starting points. */
  examples: (RequestSpec & { title: string })[];
}

/** Judged on a response's status line, headers and body, or on what a script printed. */
export interface Expectation {
  /** Any one of these. */
  status?: number[];
  includes?: string[];
  excludes?: string[];
}

export type ServiceStep = ({ request: RequestSpec } | { script: string }) & {
  /** Each pattern's first group is kept from the output. Later steps use it as `{{name}}`. */
  keep?: Record<string, RegExp>;
  expect?: Expectation;
};

/** Runs on a fresh target. It fails on an unmet expectation, or if any output holds the flag. */
export interface ServiceCheck {
  title: string;
  steps: ServiceStep[];
}

/** A task solved against a running program, which is `file`. */
export interface ServiceTask extends TaskBase<ServiceStep & CaptionedStep> {
  kind: 'service';
  service: Service;
  /** The original program passes each of these. */
  normalUse: ServiceCheck[];
  /** The original program fails each of these. */
  attacks: ServiceCheck[];
}
