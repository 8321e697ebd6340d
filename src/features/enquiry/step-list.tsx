import type { ReactNode } from 'react';
import type { Point } from '@/content/enquiry';

export function StepList({ steps }: { steps: readonly Point[] }): ReactNode {
  return (
    <ol className="divide-y border-y">
      {steps.map(({ title, detail }, index) => (
        <li key={title} className="flex items-baseline gap-5 py-4">
          <span aria-hidden className="label text-accent">{`0${index + 1}`}</span>
          <div>
            <p className="font-semibold">{title}</p>
            <p className="mt-0.5 text-muted">{detail}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
