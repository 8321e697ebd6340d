import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  neutral: 'text-muted',
  accent: 'text-accent',
  danger: 'text-danger',
  critical: 'text-critical',
  high: 'text-high',
  medium: 'text-medium',
  low: 'text-low',
};

export type BadgeTone = keyof typeof TONES;

interface BadgeProps extends ComponentProps<'span'> {
  /** The last four tones are for severity alone. */
  tone?: BadgeTone;
}

export function Badge({ tone = 'neutral', className, ...props }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex w-fit shrink-0 items-center gap-1.5 rounded-sm border border-current/45 px-1.5 py-0.5 font-mono text-xs font-normal tracking-wide uppercase',
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
