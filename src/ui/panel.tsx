import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  /** A short figure that stands opposite the title. */
  note?: string;
  children: ReactNode;
}

export function Panel({ title, note, children }: PanelProps): ReactNode {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1 border-b border-line-strong pb-3">
        <h2 id={headingId} className="text-subheading">
          {title}
        </h2>
        {note && <p className="label">{note}</p>}
      </div>
      {children}
    </section>
  );
}

export function EmptyPanel({ children }: { children: ReactNode }): ReactNode {
  return <p className="pt-4 text-muted">{children}</p>;
}
