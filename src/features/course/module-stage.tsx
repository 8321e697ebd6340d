import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';

interface ModuleStageProps {
  id: string;
  step: number;
  title: string;
  /** Its size, such as a time. */
  detail: string;
  /** Names the tick, when it has been earned. */
  done?: string | false;
  children: ReactNode;
}

/** One of the four steps of a module's page. */
export function ModuleStage({
  id,
  step,
  title,
  detail,
  done,
  children,
}: ModuleStageProps): ReactNode {
  return (
    <section
      id={id}
      aria-labelledby={`${id}-title`}
      className="grid grid-cols-1 gap-x-12 gap-y-6 border-t py-10 lg:grid-cols-[15rem_minmax(0,48rem)]"
    >
      <div>
        <p className="label">
          <span className="text-accent">Step {step}</span> · {detail}
        </p>
        <h2 id={`${id}-title`} className="mt-2 text-2xl font-semibold tracking-tight">
          {title}
        </h2>
        {done && (
          <Badge tone="accent" className="mt-3">
            <Check /> {done}
          </Badge>
        )}
      </div>
      <div>{children}</div>
    </section>
  );
}
