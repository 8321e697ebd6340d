import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/ui/button';
import { Spinner } from '@/ui/view-states';

interface SendButtonProps extends ButtonProps {
  isSending: boolean;
}

export function SendButton({ isSending, onClick, children, ...props }: SendButtonProps): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  const wasSending = useRef(false);

  // Focus falls to an ancestor of a disabled button. Give it back, unless the visitor has moved on.
  useEffect(() => {
    const isFocusLost = document.activeElement?.contains(ref.current);
    if (wasSending.current && !isSending && isFocusLost) {
      ref.current?.focus({ preventScroll: true });
    }
    wasSending.current = isSending;
  }, [isSending]);

  // A quick answer can enable the button again between the two halves of a double click.
  function clickOnce(event: MouseEvent<HTMLButtonElement>): void {
    if (event.detail > 1) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <Button
      ref={ref}
      type="submit"
      variant="primary"
      disabled={isSending}
      onClick={clickOnce}
      {...props}
    >
      {isSending && <Spinner />}
      <span>{isSending ? 'Sending...' : children}</span>
    </Button>
  );
}
