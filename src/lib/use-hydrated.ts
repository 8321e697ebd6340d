import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False for as long as a render must match prerendered HTML, which knows no query or clock. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
