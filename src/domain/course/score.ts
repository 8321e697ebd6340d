export const PASS_MARK = 80;

export interface Score {
  correct: number;
  total: number;
}

/** Rounded down, so that a fail never shows as the pass mark. */
export function percentOf({ correct, total }: Score): number {
  return total === 0 ? 0 : Math.floor((correct * 100) / total);
}

export function hasPassed(score: Score): boolean {
  return percentOf(score) >= PASS_MARK;
}
