import clsx from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'li' | 'article' | 'section' | 'aside';
}

export function Card({ as: Element = 'div', className, ...props }: CardProps): ReactNode {
  return (
    <Element
      className={clsx('min-w-0 rounded-lg border bg-surface p-5 sm:p-6', className)}
      {...props}
    />
  );
}
