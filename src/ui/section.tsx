import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface SectionProps extends Omit<ComponentProps<'section'>, 'title'> {
  eyebrow?: string;
  title: string;
  lead?: ReactNode;
  /** `split` sets the heading beside the content on wide screens. */
  layout?: 'stacked' | 'split';
}

export function Section({
  eyebrow,
  title,
  lead,
  layout = 'stacked',
  className,
  children,
  ...props
}: SectionProps): ReactNode {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className={clsx('border-t', className)} {...props}>
      <div
        className={clsx(
          'page-width grid grid-cols-1 gap-y-10 py-14 sm:py-20',
          layout === 'split' && 'lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] lg:gap-x-16',
        )}
      >
        <div className="max-w-2xl">
          {eyebrow && <p className="label mb-4 text-accent">{eyebrow}</p>}
          <h2 id={headingId} className="text-heading">
            {title}
          </h2>
          {lead && <p className="mt-4 text-lead text-muted sm:text-balance">{lead}</p>}
        </div>
        <div>{children}</div>
      </div>
    </section>
  );
}
