import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { storageProblems } from '@/lib/storage/problems';
import { storedValue } from '@/lib/storage/stored-value';

const counter = () =>
  storedValue({
    key: 'count',
    version: 2,
    initial: 0,
    restore: (data) => (typeof data === 'number' ? data : undefined),
  });
const problem = () => storageProblems.get().get('count');

describe('a stored value', () => {
  it('builds on what another tab saved', () => {
    const [one, other] = [counter(), counter()];
    one.get();
    other.set(5);
    one.update((count) => count + 1);
    expect(localStorage.getItem('count')).toBe('{"version":2,"data":6}');
  });

  it('keeps aside any text that it cannot read before saving over it', async () => {
    const unreadable = fc.oneof(fc.string(), fc.json(), fc.constant('{"version":2,"data":"x"}'));
    await fc.assert(
      fc.asyncProperty(unreadable, async (text) => {
        localStorage.clear();
        localStorage.setItem('count', text);
        counter().set(1);
        await Promise.resolve();
        expect(localStorage.getItem('unreadable:count#1')).toBe(text);
        expect(counter().get()).toBe(1);
      }),
    );
    expect(problem()).toBe('unreadable');
  });

  it('never overwrites or removes a newer version', () => {
    const newer = '{"version":3,"data":9}';
    localStorage.setItem('count', newer);
    const value = counter();
    expect([value.set(1), value.get(), value.clear()]).toEqual([false, 1, false]);
    expect(localStorage.getItem('count')).toBe(newer);
    expect(problem()).toBe('newer-version');
  });

  it.each([
    ['QuotaExceededError', 'full'],
    ['SecurityError', 'blocked'],
  ])('carries on in memory after a %s, until a save works', (errorName, expected) => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
      throw new DOMException('Refused', errorName);
    });
    const value = counter();
    expect([value.set(1), value.get(), problem()]).toEqual([false, 1, expected]);
    expect([value.update((count) => count + 1), value.get(), problem()]).toEqual([
      true,
      2,
      undefined,
    ]);
  });
});
