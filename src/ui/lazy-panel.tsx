import { lazy, type ComponentType, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { pause } from '@/lib/pause';
import { Button } from './button';
import { Notice } from './notice';
import { retryPage } from './retry-page';

export interface PanelProps {
  onClose: () => void;
}

/** A dialog or panel fetched on first use. If that fails, a message floats in its place. */
export function lazyPanel<Props extends PanelProps>(
  failure: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
  help?: ReactNode,
): ComponentType<Props> {
  function Failed({ onClose }: PanelProps): ReactNode {
    return createPortal(
      <Notice
        role="alert"
        title={failure}
        className="fixed right-4 bottom-22 z-60 ml-4 max-w-sm shadow-xl"
      >
        <p>The connection may have dropped. {help}</p>
        <div className="mt-3 flex gap-2">
          <Button size="sm" ref={focusOnArrival} onClick={retryPage}>
            Try again
          </Button>
          <Button size="sm" variant="ghost" onClick={onClose}>
            Dismiss
          </Button>
        </div>
      </Notice>,
      document.body,
    );
  }
  return lazy<ComponentType<Props>>(async () => {
    // Starting a dozen requests takes a phone long enough to be felt, so the tap is answered first.
    await pause(0);
    return load().catch(() => ({ default: Failed }));
  });
}

function focusOnArrival(button: HTMLButtonElement | null): void {
  button?.focus();
}
