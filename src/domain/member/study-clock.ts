import type { Time } from './record';

const SAVE_EVERY_MS = 30_000;

/** Long enough to read a screenful without touching anything. */
const IDLE_AFTER_MS = 120_000;

const SIGNS_OF_USE = ['keydown', 'pointerdown', 'pointermove', 'wheel', 'scroll', 'input'];

/** Reports the spans in which this tab is visible and in use, until the result is called. */
export function startStudyClock(report: (start: Time, end: Time) => void): () => void {
  let lastUse = Date.now();
  let countedTo = lastUse;
  let isVisible = !document.hidden;

  function count(): void {
    const now = Date.now();
    const [start, end] = [countedTo, Math.min(now, lastUse + IDLE_AFTER_MS)];
    countedTo = now;
    if (isVisible && end > start) report(start, end);
  }

  function noticeUse(): void {
    // Close the count first, or the idle time before this moment would become study.
    if (Date.now() - lastUse > IDLE_AFTER_MS) count();
    lastUse = Date.now();
  }

  function noticeVisibility(): void {
    count();
    isVisible = !document.hidden;
    lastUse = Date.now();
  }

  const timer = setInterval(count, SAVE_EVERY_MS);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  SIGNS_OF_USE.forEach((type) => window.addEventListener(type, noticeUse, options));
  window.addEventListener('pagehide', count, options);
  document.addEventListener('visibilitychange', noticeVisibility, options);

  return () => {
    clearInterval(timer);
    listening.abort();
    count();
  };
}
