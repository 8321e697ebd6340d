import type { ReactNode } from 'react';
import { LoadingState } from '@/ui/view-states';

/** As tall as the window, so that the footer does not jump when the page arrives. */
export function PageLoading(): ReactNode {
  return (
    <div className="page-width min-h-dvh noscript:hidden">
      <LoadingState label="Loading the page…" />
    </div>
  );
}
