import clsx from 'clsx';
import type { ReactNode } from 'react';

interface PageHeaderProps {
  eyebrow?: ReactNode;
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  /** Stands beside the text on wide screens: a diagram, a panel or key facts. */
  aside?: ReactNode;
  /** `compact` suits working pages, where the content matters more than the heading. */
  size?: 'full' | 'compact';
  children?: ReactNode;
}

export function PageHeader({
  eyebrow,
  title,
  lead,
  actions,
  aside,
  size = 'full',
  children,
}: PageHeaderProps): ReactNode {
  return (
    <header
      id="page-header"
      className={clsx(
        'page-width grid grid-cols-1 items-center gap-x-16 gap-y-10',
        size === 'full' ? 'py-12 sm:py-20' : 'py-8 sm:py-12',
        aside && 'lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]',
      )}
    >
      <div className="max-w-4xl">
        {eyebrow && <div className="label mb-5 text-balance text-accent">{eyebrow}</div>}
        <h1 className={size === 'full' ? 'text-title' : 'text-heading'}>{title}</h1>
        {lead && <p className="mt-5 max-w-2xl text-lead text-muted">{lead}</p>}
        {actions && (
          <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow print:hidden">{actions}</div>
        )}
        {children}
      </div>
      {aside && <div>{aside}</div>}
    </header>
  );
}
