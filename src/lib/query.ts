import { QueryClient, useQuery, type QueryKey, type UseQueryResult } from '@tanstack/react-query';

const RETRIES = 3;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const KEEP_UNUSED_MS = 5 * 60_000;

export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
}

/** Handed to each query in place of a provider, so pages that load nothing do not carry it. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: RETRIES,
      retryDelay,
      gcTime: KEEP_UNUSED_MS,
      // Content changes only with a release, and may come from the offline cache.
      staleTime: Infinity,
      networkMode: 'always',
      structuralSharing: false,
    },
  },
});

/** Loads content on demand: a lesson, a question bank, a lab or the search index. */
export function useContent<T>(queryKey: QueryKey, load: () => Promise<T>): UseQueryResult<T> {
  return useQuery({ queryKey, queryFn: load }, queryClient);
}

/** Fails at once each load that is waiting to be retried. First attempts carry on. */
export function stopRetrying(): Promise<void> {
  return queryClient.cancelQueries(
    { predicate: ({ state }) => state.fetchFailureCount > 0 },
    { revert: false },
  );
}
