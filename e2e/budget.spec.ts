import { gzipSync } from 'node:zlib';
import { LIMITS } from '../tooling/bench/limits.ts';
import { addresses, routeOf } from './support/built-site.ts';
import { expect, test, visit } from './support/fixtures.ts';

test.use({ storageState: { cookies: [], origins: [] } });

test('a first visit to the home page stays within its budget', async ({ page, context }) => {
  const downloads = [];
  context.on('response', (response) => {
    downloads.push(response.body().then((body) => [response.url(), gzipSync(body).length / 1000]));
  });

  await visit(page, '/');
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');

  const sizes = await Promise.all(downloads);
  const sum = (list) => list.reduce((total, [, kB]) => total + kB, 0);
  const scriptKb = sum(sizes.filter(([url]) => url.endsWith('.js')));
  console.log(`Home page: ${scriptKb.toFixed(1)} kB of script, ${sum(sizes).toFixed(1)} kB in all`);
  expect(scriptKb).toBeLessThanOrEqual(LIMITS.scriptKb);
  expect(sum(sizes)).toBeLessThanOrEqual(LIMITS.totalKb);
});

/** Runs in the page: each box that the linked stylesheet moves, sizes or colours differently. */
function changedByLinkedStyles() {
  const elements = [...document.querySelectorAll('#root *')];
  const looks = () =>
    elements.map((element) => {
      const { color, background, border, font, opacity, fill, stroke } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      return JSON.stringify([box, color, background, border, font, opacity, fill, stroke]);
    });
  const whole = looks();
  document.querySelector('body > link[rel="stylesheet"]').sheet.disabled = true;
  const inlined = looks();
  return elements
    .filter((_, index) => whole[index] !== inlined[index])
    .map((element) => element.cloneNode().outerHTML);
}

test('each kind of public page looks right on its inlined styles alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route('**/*.{js,woff2}', (route) => route.abort());
  const publicPages = addresses.filter((address) => !routeOf(address).access);
  const onePerRoute = new Map(publicPages.map((address) => [routeOf(address), address]));

  for (const address of onePerRoute.values()) {
    await page.goto(address);
    await expect(page.getByRole('contentinfo'), 'the rest follows the first paint').toBeVisible();
    expect(await page.evaluate(changedByLinkedStyles), address).toEqual([]);
  }
});

test('the app starts only once the styles for its menus and dialogs are in', async ({ page }) => {
  const stylesheet = new Promise((resolve) => page.route('**/index-*.css', resolve));
  const script = page.waitForResponse('**/index-*.js');
  await page.goto('/', { waitUntil: 'commit' });
  await (await script).finished();

  await expect(page.getByRole('contentinfo')).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-ready');
  await (await stylesheet).continue();
  await expect(page.locator('html')).toHaveAttribute('data-ready');
});

test('the hero’s animations rest while it is off screen', async ({ page }) => {
  await visit(page, '/');
  const playStates = () =>
    page
      .locator('.typed > span, .animate-trace')
      .evaluateAll((all) => [...new Set(all.map((at) => getComputedStyle(at).animationPlayState))]);

  await expect.poll(playStates).toEqual(['running']);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect.poll(playStates).toEqual(['paused']);
});
