import type { ReactNode } from 'react';
import { baseScore, parseVector, severityOf } from '@/domain/cvss';
import { Badge } from '@/ui/badge';

/** Shows nothing for a vector that is not yet whole. */
export function SeverityBadge({ vector }: { vector: string }): ReactNode {
  const parsed = parseVector(vector);
  if (!parsed.ok) return null;
  const score = baseScore(parsed.vector);
  const severity = severityOf(score);
  return (
    <Badge tone={severity === 'none' ? 'neutral' : severity}>
      {severity} {score.toFixed(1)}
    </Badge>
  );
}
