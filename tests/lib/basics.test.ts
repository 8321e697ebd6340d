import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { fileName } from '@/lib/download';
import { minutesText } from '@/lib/minutes-text';
import { queryClient, retryDelay, stopRetrying } from '@/lib/query';

it('retries content three times, backing off from 1 s to 30 s, and keeps it 5 minutes', () => {
  expect([0, 1, 2, 9].map(retryDelay)).toEqual([1000, 2000, 4000, 30_000]);
  expect(queryClient.getDefaultOptions().queries).toMatchObject({ retry: 3, gcTime: 300_000 });
});

it('can give up the loads that have failed, and lets the others finish', async () => {
  let arrive;
  const load = (key, queryFn) => queryClient.fetchQuery({ queryKey: [key], queryFn });
  const slow = load('slow', () => new Promise((resolve) => (arrive = resolve)));
  void load('missing', () => Promise.reject(new Error('Offline'))).catch(() => undefined);
  const missing = () => queryClient.getQueryState(['missing']);
  await vi.waitUntil(() => missing().fetchFailureCount > 0);

  await stopRetrying();
  expect(missing()).toMatchObject({ status: 'error', fetchStatus: 'idle' });
  arrive('lesson');
  expect(await slow).toBe('lesson');
});

it('makes a usable file name from any text', () => {
  expect(fileName('../Zoë: अनन्या', 'pdf')).toBe('Zoë-अनन्या.pdf');
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = fileName(text, 'pdf');
      expect(name).toMatch(/^[\p{L}\p{M}\p{N}-]+\.pdf$/u);
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    }),
  );
});

it.each([
  [0, '0 min'],
  [0.5, 'under 1 min'],
  [59.9, '59 min'],
  [120, '2 h'],
  [150, '2 h 30 min'],
])('words %d minutes as %s', (minutes, text) => {
  expect(minutesText(minutes)).toBe(text);
});
