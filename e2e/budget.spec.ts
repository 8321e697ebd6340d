import { gzipSync } from 'node:zlib';
import { expect, test, visit } from './support/fixtures.ts';

const SCRIPT_BUDGET_KB = 120;
const TOTAL_BUDGET_KB = 165;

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
  expect(scriptKb).toBeLessThanOrEqual(SCRIPT_BUDGET_KB);
  expect(sum(sizes)).toBeLessThanOrEqual(TOTAL_BUDGET_KB);
});
