const PROPERTY = 'localStorage';

function isBlocked(): boolean {
  try {
    Reflect.get(globalThis, PROPERTY);
    return false;
  } catch {
    return true;
  }
}

/**
 * Where site data is blocked, even `typeof localStorage` throws, which kills a library that asks
 * while it loads. For as long as `load` runs, such a browser appears to have no storage at all.
 */
export async function hideBlockedStorage<T>(load: () => Promise<T>): Promise<T> {
  const original = Object.getOwnPropertyDescriptor(globalThis, PROPERTY);
  if (!original || !isBlocked()) return load();

  Object.defineProperty(globalThis, PROPERTY, { value: undefined, configurable: true });
  try {
    return await load();
  } finally {
    Object.defineProperty(globalThis, PROPERTY, original);
  }
}
