import { useEffect, useEffectEvent, type RefObject } from 'react';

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

  useEffect(() => {
    if (!isPlaying || !elementRef.current) return;
    let request = 0;

    function step(time: number): void {
      drawFrame(time);
      request = requestAnimationFrame(step);
    }

    const observer = new IntersectionObserver((entries) => {
      cancelAnimationFrame(request);
      if (entries.at(-1)?.isIntersecting) request = requestAnimationFrame(step);
    });
    observer.observe(elementRef.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, [elementRef, isPlaying]);
}
