import { useMemo, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useHydrated } from '@/lib/use-hydrated';
import { readCarried, type Carried } from './carried';

/** `drop` forgets what was carried, until a link brings something again. */
export function useCarried(): { carried: Carried; drop: () => void } {
  const { key, search } = useLocation();
  const [droppedKey, setDroppedKey] = useState<string>();
  // The page was prerendered without a query.
  const query = useHydrated() && droppedKey !== key ? search : '';
  const carried = useMemo(() => readCarried(query), [query]);
  return { carried, drop: () => setDroppedKey(key) };
}
