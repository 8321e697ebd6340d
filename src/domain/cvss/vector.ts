import { cvssMetrics, type CvssVector, type MetricKey } from './metrics';

const PREFIX = 'CVSS:3.1';

export type ParsedVector = { ok: true; vector: CvssVector } | { ok: false; error: string };

function refuse(error: string): ParsedVector {
  return { ok: false, error };
}

/** Reads a base vector. Metrics may come in any order, and each must come exactly once. */
export function parseVector(text: string): ParsedVector {
  const [prefix, ...parts] = text.trim().toUpperCase().split('/');
  if (prefix !== PREFIX) return refuse(`A vector starts with ${PREFIX}/.`);

  const values = new Map<string, string>();
  for (const part of parts) {
    const metric = cvssMetrics.find(({ key }) => part.startsWith(`${key}:`));
    if (!metric) return refuse(`"${part}" is not a base metric.`);
    if (values.has(metric.key)) return refuse(`${metric.name} (${metric.key}) is given twice.`);

    const value = part.slice(metric.key.length + 1);
    const allowed: string[] = metric.options.map((option) => option.value);
    if (!allowed.includes(value)) {
      return refuse(`${metric.name} (${metric.key}) must be one of ${allowed.join(', ')}.`);
    }
    values.set(metric.key, value);
  }

  const missing = cvssMetrics.find(({ key }) => !values.has(key));
  if (missing) return refuse(`${missing.name} (${missing.key}) is missing.`);
  return { ok: true, vector: Object.fromEntries(values) as unknown as CvssVector };
}

/** A metric that is still empty is written as a question mark. */
export function formatVector(vector: Record<MetricKey, string>): string {
  return [PREFIX, ...cvssMetrics.map(({ key }) => `${key}:${vector[key] || '?'}`)].join('/');
}
