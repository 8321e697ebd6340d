import clsx from 'clsx';
import type { ReactNode } from 'react';

interface ProgressBarProps {
  label: string;
  percent: number;
  className?: string;
}

export function ProgressBar({ label, percent, className }: ProgressBarProps): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(percent)}
      className={clsx('h-1.5 overflow-hidden rounded-full bg-line forced-colors:border', className)}
    >
      <div
        className="h-full bg-accent transition-[width] forced-colors:bg-[Highlight]"
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
