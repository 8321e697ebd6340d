import type { ReactNode } from 'react';

interface NumberedListProps {
  items: readonly { title: string; description: string }[];
}

/** Ruled rows, each a numbered heading and a sentence or two. */
export function NumberedList({ items }: NumberedListProps): ReactNode {
  return (
    <ol className="divide-y">
      {items.map(({ title, description }, index) => (
        <li key={title} className="flex items-baseline gap-5 py-6 first:pt-0 last:pb-0 sm:gap-8">
          <span aria-hidden className="label">
            {String(index + 1).padStart(2, '0')}
          </span>
          <div>
            <h3 className="text-subheading">{title}</h3>
            <p className="mt-2 text-muted">{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
