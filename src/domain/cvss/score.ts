import type { CvssVector } from './metrics';

export type Severity = 'critical' | 'high' | 'medium' | 'low' | 'none';

// Weights and formulas are those of the CVSS 3.1 specification, section 7.
const ATTACK_VECTOR = { N: 0.85, A: 0.62, L: 0.55, P: 0.2 };
const ATTACK_COMPLEXITY = { L: 0.77, H: 0.44 };
const PRIVILEGES_BY_SCOPE = { U: { N: 0.85, L: 0.62, H: 0.27 }, C: { N: 0.85, L: 0.68, H: 0.5 } };
const USER_INTERACTION = { N: 0.85, R: 0.62 };
const IMPACT = { N: 0, L: 0.22, H: 0.56 };

/** Rounds up to one decimal by way of integers, so that 4.000000000000001 stays 4.0. */
function roundUp(value: number): number {
  return Math.ceil(Math.round(value * 100_000) / 10_000) / 10;
}

function impactOf({ S, C, I, A }: CvssVector): number {
  const loss = 1 - (1 - IMPACT[C]) * (1 - IMPACT[I]) * (1 - IMPACT[A]);
  return S === 'U' ? 6.42 * loss : 7.52 * (loss - 0.029) - 3.25 * (loss - 0.02) ** 15;
}

function exploitabilityOf({ AV, AC, PR, UI, S }: CvssVector): number {
  const privileges = PRIVILEGES_BY_SCOPE[S][PR];
  return 8.22 * ATTACK_VECTOR[AV] * ATTACK_COMPLEXITY[AC] * privileges * USER_INTERACTION[UI];
}

export function baseScore(vector: CvssVector): number {
  const impact = impactOf(vector);
  if (impact <= 0) return 0;
  const scopeFactor = vector.S === 'C' ? 1.08 : 1;
  return roundUp(Math.min(scopeFactor * (impact + exploitabilityOf(vector)), 10));
}

export function severityOf(score: number): Severity {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'none';
}
