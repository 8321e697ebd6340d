export const courseIds = ['web-pentesting', 'mobile-pentesting', 'network-pentesting'] as const;
export type CourseId = (typeof courseIds)[number];

/** One entry of `<course>/modules.ts`. Its lessons are the MDX files in the folder named `id`. */
export interface CourseModule {
  id: string;
  title: string;
  description: string;
  /** Planned study time. What reading and the lab leave of it belongs to the practice task. */
  minutes: number;
  labId: string;
  /** Recordings of the owner's own, offered beside the lab's walkthrough. */
  videos?: { title: string; url: string }[];
}

/** `<course>/<module>/practice.ts`. Text may hold `code` in backticks. */
export interface PracticeTask {
  title: string;
  goal: string;
  steps: string[];
  /** What the learner should have in hand at the end, to check their own work against. */
  doneWhen: string[];
}

/** Text may hold `code` in backticks. Options are shuffled, so none may refer to another. */
export interface Question {
  /** Unique within the course, and never reused: attempts store it. */
  id: string;
  question: string;
  options: string[];
  correctIndex: number;
  explanation: string;
}

/** `<course>/<module>/questions.ts`. */
export interface ModuleQuestions {
  check: Question[];
  exam: Question[];
}

/** `<course>/resources.ts`. Text may hold `code` in backticks. */
export interface CourseResources {
  checklist: { title: string; items: string[] }[];
  cheatSheet: { title: string; rows: { subject: string; detail: string }[] }[];
  glossary: { term: string; definition: string }[];
}
