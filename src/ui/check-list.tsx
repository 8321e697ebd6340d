import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface CheckListProps {
  items: readonly string[];
  className?: string;
}

export function CheckList({ items, className }: CheckListProps): ReactNode {
  return (
    <ul className={clsx('grid content-start gap-2.5', className)}>
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check className="mt-[0.2em] text-accent" />
          {item}
        </li>
      ))}
    </ul>
  );
}
