import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';
import { retryPage } from './retry-page';

export function Spinner(): ReactNode {
  return <LoaderCircle className="animate-spin" />;
}

export function LoadingState({ label }: { label: string }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-3 py-12 text-muted">
      <Spinner />
      {label}
    </p>
  );
}

interface FailedStateProps {
  title: string;
  /** By default a reload, which is the only retry for code that failed to load. */
  onRetry?: () => void;
}

export function FailedState({ title, onRetry = retryPage }: FailedStateProps): ReactNode {
  return (
    <Notice role="alert" tone="danger" title={title} className="my-8">
      <p>The connection may have dropped, or the site may have been updated.</p>
      <Button size="sm" className="mt-3" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}

interface EmptyStateProps {
  title: string;
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="rounded-lg border border-dashed border-line-strong p-6">
      <p className="font-semibold">{title}</p>
      <p className="mt-1 max-w-prose text-muted">{children}</p>
      {action && <div className="mt-4">{action}</div>}
    </div>
  );
}
