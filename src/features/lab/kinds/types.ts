import type { ComponentType } from 'react';
import type { Task } from '@/content/labs/types';

export interface CheckResult {
  title: string;
  /** Whether it guards honest use, or tries a variant of the flaw. */
  group: 'normal-use' | 'attack';
  /** Absent when the check passed. */
  failure?: { reason: string; sent: string; received: string };
}

/** Tells one learner's copy of a finding from another's. */
export interface Instance {
  /** Differs by account and lab. Flags and secrets derive from it. */
  seed: string;
  findingId: string;
}

/** What a kind of task provides without React, as `rules` in `<kind>/rules.ts`. */
export interface TaskRules<T extends Task> {
  /** The label of the answer field. */
  question: (task: T) => string;
  acceptedAnswers: (task: T, instance: Instance) => string[];
  /** What a step of the solution sends or types, for the write-up. Empty when it only looks. */
  describeStep: (step: T['solution'][number], task: T) => string;
  /** Really runs the reference solution, and gives what each step shows as text. */
  runSolution: (task: T, instance: Instance) => Promise<string[]>;
  /** Judges an edited file. A file that cannot be read fails a check; it does not reject. */
  runChecks: (task: T, text: string, findingId: string) => Promise<CheckResult[]>;
}

export interface WorkbenchProps<T extends Task> {
  task: T;
  instance: Instance;
  /** What this workbench saved, by a name of its own choosing. Validate it on reading. */
  saved: Readonly<Record<string, string>>;
  /** Keeps text across reloads, until the lab is reset. */
  onSave: (name: string, text: string) => void;
}

export interface ReplayProps<T extends Task> {
  task: T;
  instance: Instance;
  /** The step of `task.solution` whose result is to be shown. */
  stepIndex: number;
  /** Call once there is something to see: the player does not move on before. */
  onReady: () => void;
}

/** What a kind of task draws, as `views` in `<kind>/views.ts`. Headings start at h3. */
export interface TaskViews<T extends Task> {
  /** Where the learner looks for the answer. A reset remounts it. */
  Workbench: ComponentType<WorkbenchProps<T>>;
  /** The picture of the walkthrough player, which adds the captions and controls. */
  Replay: ComponentType<ReplayProps<T>>;
}
