import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface ScrollRegionProps extends ComponentProps<'div'> {
  /** Unique on the page. */
  label: string;
}

/** Holds what may be wider than a phone, such as a table, where a keyboard can scroll it. */
export function ScrollRegion({ label, className, ...props }: ScrollRegionProps): ReactNode {
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className={clsx('relative overflow-x-auto', className)}
      {...props}
    />
  );
}
