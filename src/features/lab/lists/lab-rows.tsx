import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { courses } from '@/content/courses';
import type { LabMeta } from '@/content/labs/types';
import { paths } from '@/content/paths';
import { StateBadge } from '../parts/state-badge';

const KINDS = { service: 'Running service', evidence: 'Evidence' };

export interface LabRowsProps {
  labs: readonly LabMeta[];
  pathOf?: (labId: string) => string;
  /** Stands at the end of each row. */
  Status?: (props: { lab: LabMeta }) => ReactNode;
}

export function LabRows({
  labs,
  pathOf = paths.lab,
  Status = StateBadge,
}: LabRowsProps): ReactNode {
  return (
    <ul className="divide-y border-y">
      {labs.map((lab) => (
        <li
          key={lab.id}
          className="grid grid-cols-1 items-baseline gap-x-10 gap-y-3 py-5 lg:grid-cols-[minmax(0,1fr)_16rem_10rem]"
        >
          <div>
            <h3 className="text-lg font-semibold tracking-tight">
              <Link to={pathOf(lab.id)} className="link">
                {lab.title}
              </Link>
            </h3>
            <p className="mt-1 max-w-2xl text-[0.9375rem]/6 text-muted">{lab.summary}</p>
          </div>
          <div className="font-mono text-xs/6 text-muted">
            <p className="text-ink">
              {lab.difficulty} · {lab.minutes} min · {lab.points} points
            </p>
            <p>{courses.find(({ id }) => id === lab.courseId)?.title}</p>
            <p>
              {lab.kind === 'machine'
                ? `${lab.findingIds.length} findings and a report`
                : KINDS[lab.kind]}
            </p>
          </div>
          <div className="lg:justify-self-end">
            <Status lab={lab} />
          </div>
        </li>
      ))}
    </ul>
  );
}
