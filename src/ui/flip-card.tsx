import clsx from 'clsx';
import { RefreshCw } from 'lucide-react';
import { useState, type PointerEvent, type ReactNode } from 'react';

interface FlipCardProps {
  /** Names the button that turns the card, such as "Email details". */
  label: string;
  /** Plain content: the button covers it. */
  front: ReactNode;
  /** May hold links. */
  back: ReactNode;
  /** Click, touch and keyboard turn every card. `hover` adds the mouse resting on it. */
  flipOn?: 'click' | 'hover';
  className?: string;
}

// Without scripts nothing can turn the card, so its two faces stand one above the other.
const FACE =
  'min-w-0 rounded-lg border p-5 pr-12 transition-[transform,visibility] duration-500 backface-hidden not-noscript:[grid-area:1/1] sm:p-6 sm:pr-12';

export function FlipCard({
  label,
  front,
  back,
  flipOn = 'click',
  className,
}: FlipCardProps): ReactNode {
  const [isFlipped, setFlipped] = useState(false);

  function followMouse(event: PointerEvent): void {
    if (flipOn === 'hover' && event.pointerType === 'mouse') {
      setFlipped(event.type === 'pointerenter');
    }
  }

  return (
    <div
      className={clsx('relative grid perspective-distant', className)}
      onPointerEnter={followMouse}
      onPointerLeave={followMouse}
    >
      <div
        className={clsx(FACE, 'bg-surface', isFlipped && 'invisible transform-[rotateY(180deg)]')}
      >
        {front}
      </div>
      <button
        type="button"
        aria-label={label}
        aria-expanded={isFlipped}
        onClick={() => setFlipped(!isFlipped)}
        className={clsx(
          'absolute top-0 right-0 z-10 flex items-start justify-end rounded-lg p-4 text-muted hover:text-accent noscript:hidden',
          !isFlipped && 'size-full',
        )}
      >
        <RefreshCw />
      </button>
      <div
        className={clsx(
          FACE,
          'border-accent bg-accent-soft',
          !isFlipped && 'not-noscript:invisible not-noscript:transform-[rotateY(-180deg)]',
        )}
      >
        {back}
      </div>
    </div>
  );
}
