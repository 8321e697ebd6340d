import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

export function ArrowLink({ className, children, ...props }: LinkProps): ReactNode {
  return (
    <Link
      className={clsx(
        'group inline-flex min-h-6 items-center gap-1.5 font-medium text-accent underline-offset-4 hover:underline',
        className,
      )}
      {...props}
    >
      {children}
      <ArrowRight className="transition-transform group-hover:translate-x-0.5" />
    </Link>
  );
}
