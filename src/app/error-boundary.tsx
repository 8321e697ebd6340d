import { Component, type ReactNode } from 'react';
import { PageMeta } from '@/domain/page-meta';
import { Button, ButtonAnchor } from '@/ui/button';
import { PageHeader } from '@/ui/page-header';
import { retryPage } from '@/ui/retry-page';

interface ErrorBoundaryProps {
  children: ReactNode;
}

export class ErrorBoundary extends Component<ErrorBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <div role="alert">
        <PageMeta title="Error" description="This page could not be shown." />
        <PageHeader
          eyebrow="Error"
          title="Unexpected Application Error!"
          lead="This page could not be shown. The connection may have dropped, or the site may have been updated since you opened it. What you have saved is safe."
          actions={
            <>
              <Button variant="primary" onClick={retryPage}>
                Try again
              </Button>
              {/* A whole page load, since the router may be what failed. */}
              <ButtonAnchor href={import.meta.env.BASE_URL}>Return to Home</ButtonAnchor>
            </>
          }
        />
      </div>
    );
  }
}
