import { useEffect, useEffectEvent, type RefObject } from 'react';
import { useOnScreen } from './use-on-screen';

/**
 * Calls `onFrame` once a frame while playing and while the element is on screen. Browsers send no
 * frames to a hidden tab.
 */
export function useAnimationFrames(
  elementRef: RefObject<Element | null>,
  isPlaying: boolean,
  onFrame: (time: number) => void,
): void {
  const drawFrame = useEffectEvent(onFrame);
  const isOnScreen = useOnScreen(elementRef, false);

  useEffect(() => {
    if (!isPlaying || !isOnScreen) return;
    let request = requestAnimationFrame(step);

    function step(time: number): void {
      drawFrame(time);
      request = requestAnimationFrame(step);
    }

    return () => cancelAnimationFrame(request);
  }, [isPlaying, isOnScreen]);
}
