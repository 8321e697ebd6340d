import { useEffect } from 'react';
import { catchUp } from '../copy/latest-release';
import { holdRunningRelease } from '../copy/open-releases';
import { followSavedCopy } from '../copy/saved-copy';

const CHECK_EVERY_MS = 60 * 60_000;

function check(): void {
  if (!document.hidden) void catchUp();
}

/** Keeps the saved courses at the latest release, at each moment when there may be a new one. */
export function useReleaseWatch(): void {
  useEffect(() => followSavedCopy(), []);

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    holdRunningRelease(signal);
    window.addEventListener('online', check, { signal });
    document.addEventListener('visibilitychange', check, { signal });
    // The browser looks for a new worker whenever any tab loads a page.
    navigator.serviceWorker.addEventListener('controllerchange', check, { signal });
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => {
      watching.abort();
      clearInterval(timer);
    };
  }, []);
}
