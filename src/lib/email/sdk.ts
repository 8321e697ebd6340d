import { hideBlockedStorage } from '../storage/hide-blocked-storage';

export type Sdk = typeof import('@emailjs/browser');

let loading: Promise<Sdk> | undefined;

export function loadSdk(): Promise<Sdk> {
  loading ??= hideBlockedStorage(() => import('@emailjs/browser')).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Browsers remember a failed import until reload, so fetch the SDK while the network is up. */
export function preloadSdk(): void {
  // The send that follows meets the same failure, and reports it.
  loadSdk().catch(() => undefined);
}
