import clsx from 'clsx';
import type { ReactNode } from 'react';

interface NumberedListProps {
  items: readonly { title: string; description: string }[];
  /** `compact` suits a few steps beside other content; its titles are not headings. */
  size?: 'full' | 'compact';
}

/** Ruled rows, each a numbered title and a sentence or two. */
export function NumberedList({ items, size = 'full' }: NumberedListProps): ReactNode {
  const isCompact = size === 'compact';
  const Title = isCompact ? 'p' : 'h3';
  return (
    <ol className={clsx('divide-y', isCompact && 'border-y')}>
      {items.map(({ title, description }, index) => (
        <li
          key={title}
          className={clsx(
            'flex items-baseline gap-5',
            isCompact ? 'py-4' : 'py-6 first:pt-0 last:pb-0 sm:gap-8',
          )}
        >
          <span aria-hidden className="label">
            {String(index + 1).padStart(2, '0')}
          </span>
          <div>
            <Title className={isCompact ? 'font-semibold' : 'text-subheading'}>{title}</Title>
            <p className={clsx('text-muted', isCompact ? 'mt-0.5' : 'mt-2')}>{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
