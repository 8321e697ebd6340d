import { useEffect, useRef, useState, type ReactNode } from 'react';

const DELAY_MS = 700;

/** Moving on to a neighbour within this time shows its tooltip at once. */
const SKIP_DELAY_MS = 300;

let lastClosedAt = -Infinity;

interface TooltipProps {
  /** Repeats the control's accessible name for sighted users, so it is hidden from the others. */
  text: string;
  children: ReactNode;
}

export function Tooltip({ text, children }: TooltipProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function close(): void {
    clearTimeout(timer.current);
    if (isOpen) lastClosedAt = Date.now();
    setOpen(false);
  }

  function openSoon(): void {
    const delay = Date.now() - lastClosedAt < SKIP_DELAY_MS ? 0 : DELAY_MS;
    timer.current = setTimeout(() => setOpen(true), delay);
  }

  useEffect(() => {
    if (!isOpen) return;
    const closeOnEscape = ({ key }: KeyboardEvent): void => setOpen(key !== 'Escape');
    window.addEventListener('keydown', closeOnEscape);
    return () => window.removeEventListener('keydown', closeOnEscape);
  }, [isOpen]);

  return (
    <span
      className="relative inline-flex"
      onPointerEnter={openSoon}
      onPointerLeave={close}
      onClickCapture={close}
    >
      {children}
      {isOpen && (
        <span aria-hidden className="absolute top-full right-0 z-10 pt-1.5">
          <span className="block rounded-sm bg-ink px-2 py-1 text-xs whitespace-nowrap text-page">
            {text}
          </span>
        </span>
      )}
    </span>
  );
}
