/** What a page may cost. The bytes and the paint ratio bind the home page alone. */
export const LIMITS = {
  paintRatio: 1.9,
  scriptKb: 120,
  totalKb: 165,
  layoutShift: 0.01,
  interactionMs: 200,
  /** Of the home page's bytes, with ten times the lessons. */
  growthPercent: 5,
};
