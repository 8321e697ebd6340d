import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { severityOf } from './score';

export function ScoreBadge({ score }: { score: number }): ReactNode {
  const severity = severityOf(score);
  return (
    <Badge tone={severity === 'none' ? 'neutral' : severity} className="whitespace-nowrap">
      {severity} {score.toFixed(1)}
    </Badge>
  );
}
