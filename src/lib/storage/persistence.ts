let hasAsked = false;

/** Asks the browser not to evict our storage. Some browsers prompt, so it asks once per page load. */
export function requestPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Insecure origins have no storage manager, and a refusal changes nothing that we could act on.
  const { storage } = navigator as Partial<Navigator>;
  storage?.persist?.().catch(() => undefined);
}
