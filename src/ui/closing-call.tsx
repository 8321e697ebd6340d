import { useId, type ReactNode } from 'react';

interface ClosingCallProps {
  title: string;
  lead: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

export function ClosingCall({ title, lead, children }: ClosingCallProps): ReactNode {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className="border-t bg-accent-soft print:hidden">
      <div className="page-width flex flex-wrap items-end justify-between gap-x-16 gap-y-8 py-14 sm:py-20">
        <div className="max-w-2xl">
          <h2 id={headingId} className="text-heading">
            {title}
          </h2>
          <p className="mt-4 text-lead text-muted sm:text-balance">{lead}</p>
        </div>
        <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:*:grow">{children}</div>
      </div>
    </section>
  );
}
