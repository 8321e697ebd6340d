import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/ui/button';
import { Spinner } from '@/ui/view-states';

interface SendButtonProps extends ButtonProps {
  isSending: boolean;
}

export function SendButton({ isSending, onClick, children, ...props }: SendButtonProps): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  const wasSending = useRef(false);

  // A button loses focus when it is disabled. Give it back, unless the visitor has moved on.
  useEffect(() => {
    if (wasSending.current && !isSending && document.activeElement === document.body) {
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
