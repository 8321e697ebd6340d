import { paths } from '../../src/content/paths.ts';
import { expect, visit } from './fixtures';
import { button } from './lab';

export const offlineRow = (page) => page.getByRole('region', { name: 'Offline study' });

export async function saveCourse(page, courseId) {
  await visit(page, paths.course(courseId));
  await button(page, 'Make available offline').click();
  await expect(offlineRow(page)).toContainText('Available offline', { timeout: 40_000 });
}

export function workerCount(page) {
  return page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
}

export function cachedFiles(page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });
}

export async function expectNothingKept(page) {
  expect(await cachedFiles(page)).toEqual([]);
  expect(await workerCount(page)).toBe(0);
}
