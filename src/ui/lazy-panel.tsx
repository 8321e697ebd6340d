import { lazy, type ComponentType, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { reloadPage } from '@/lib/reload';
import { Button } from './button';
import { Notice } from './notice';

export interface PanelProps {
  onClose: () => void;
}

type Panel = ComponentType<PanelProps>;

/** A dialog or panel fetched on first use. If that fails, a message floats in its place. */
export function lazyPanel(
  failure: string,
  load: () => Promise<{ default: Panel }>,
  help?: ReactNode,
): Panel {
  function Failed({ onClose }: PanelProps): ReactNode {
    return createPortal(
      <Notice
        role="alert"
        title={failure}
        className="fixed right-4 bottom-22 z-60 ml-4 max-w-sm shadow-xl"
      >
        <p>The connection may have dropped. {help}</p>
        <div className="mt-3 flex gap-2">
          <Button size="sm" ref={focusOnArrival} onClick={reloadPage}>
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
  return lazy(() => load().catch(() => ({ default: Failed })));
}

function focusOnArrival(button: HTMLButtonElement | null): void {
  button?.focus();
}
