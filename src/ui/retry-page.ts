import { reloadPage } from '@/lib/reload';
import { toast } from './toast';

const PATIENCE_MS = 8000;

async function canReload(): Promise<boolean> {
  // Insecure origins have no service workers. One that is in charge answers with or without a network.
  if ((navigator as Partial<Navigator>).serviceWorker?.controller) return true;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', signal }).then(
    () => true,
    () => false,
  );
}

/** Reloads, unless that would swap this page for the browser's own error screen. */
export function retryPage(): void {
  void canReload().then((isPossible) => {
    if (isPossible) reloadPage();
    else toast.error('The site still cannot be reached', 'Check your connection, then try again.');
  });
}
