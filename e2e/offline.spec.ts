import { paths } from '../src/content/paths.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  signIn,
  visit,
} from './support/fixtures';
import { button, openTab, send, submitShownFlag } from './support/lab';
import {
  cachedFiles,
  expectNothingKept,
  offlineRow,
  saveCourse,
  workerCount,
} from './support/offline';
import { test, writeNextRelease } from './support/own-site';

const WEB = 'web-pentesting';
const NETWORK = 'network-pentesting';
const LESSON = paths.lesson(WEB, 'injection', 'how-sql-injection-works');
const finished = { trainingProgress: { [WEB]: 100 } };

const heading = (page, name) => page.getByRole('heading', { name }).first();
const isEngine = (request) => request.url.endsWith('.wasm');

test('a saved course works with the server stopped', async ({ page, site }) => {
  test.slow();
  await signIn(page, finished);
  await saveCourse(page, WEB);
  await saveCourse(page, NETWORK);
  await site.stop();

  await test.step('a lesson, its check and a resource', async () => {
    await visit(page, LESSON);
    await expect(heading(page, 'Worked example')).toBeVisible();
    await page.reload();
    await expect(heading(page, 'Worked example')).toBeVisible();
    await visit(page, paths.module(WEB, 'injection'));
    await expect(page.getByRole('radio').first()).toBeVisible();
    await visit(page, `${paths.course(WEB)}?tab=resources`);
    await page.locator('a[href*="/resources/"]').first().click();
    await expect(page.getByRole('button', { name: /Print/ })).toBeVisible();
  });

  await test.step('the exam and the certificate', async () => {
    await visit(page, paths.exam(WEB));
    await button(page, 'Start Quiz').click();
    await page.getByRole('radio').first().check();
    await button(page, 'Submit Quiz').click();
    await button(page, 'Submit anyway').click();
    await expect(heading(page, /Not passed/)).toBeVisible();
    await visit(page, paths.course(WEB));
    await button(page, 'Download Certificate').click();
    const download = page.waitForEvent('download');
    await button(page, 'Confirm name and download').click();
    expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  });

  await test.step('a service lab, and the lab browser', async () => {
    await visit(page, paths.lab('sql-injection'));
    await send(page, '/api/books/0 UNION SELECT api_key, 2, 3 FROM supplier_accounts WHERE id = 2');
    await submitShownFlag(page);
    await visit(page, paths.lab('stored-xss'));
    await openTab(page, 'Browser');
    await button(page, 'Go').click();
    const pane = page.frameLocator('[title="Lab browser"]').frameLocator('iframe');
    await expect(pane.getByRole('button', { name: 'Post review' })).toBeVisible();
  });

  await test.step('a write-up and a walkthrough', async () => {
    await visit(page, paths.writeup('sql-injection'));
    await expect(page.getByRole('main')).toContainText('UNION SELECT');
    await visit(page, paths.walkthrough('sql-injection'));
    await expect(page.getByRole('region', { name: 'Walkthrough player' })).toContainText('200 OK');
  });

  await test.step('an evidence lab and its SQL worker', async () => {
    await visit(page, paths.lab('log-detection'));
    await page.getByRole('tab', { name: /\.(db|sqlite)/ }).click();
    await page.getByLabel('SQL query', { exact: true }).fill('SELECT 6 * 7');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('cell', { name: '42', exact: true })).toBeVisible();
  });

  await test.step('a machine', async () => {
    await visit(page, paths.lab('bindery'));
    await send(page, '/');
    await expect(page.getByRole('log', { name: 'Response' })).toContainText('200');
  });

  await test.step('a course that was not saved says so', async () => {
    await visit(page, paths.lab('weak-crypto'));
    await expect(page.getByText('This is not saved for offline use')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('The lab did not load');
    await expectAccessible(page);
    await visit(page, paths.course('mobile-pentesting'));
    await expect(offlineRow(page)).toContainText('not saved, and the site cannot be reached');
  });

  await test.step('removing one course leaves the other', async () => {
    await visit(page, paths.course(NETWORK));
    await button(page, 'Remove offline copy').click();
    await expect(offlineRow(page)).toContainText('This course is not saved');
    expect((await cachedFiles(page)).join()).not.toContain('address-ranges');
    await visit(page, LESSON);
    await expect(heading(page, 'Worked example')).toBeVisible();
  });

  await test.step('signing in and the dashboards', async () => {
    await page.evaluate(() => localStorage.removeItem('user'));
    await visit(page, paths.login);
    await page.getByLabel('Email').fill('ada@example.com');
    await page.getByLabel('Password', { exact: true }).fill('anything');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(paths.dashboard);
    await expect(page.getByRole('progressbar').first()).toBeVisible();
    await visit(page, paths.trainingDashboard);
    await expect(page.getByRole('progressbar').first()).toBeVisible();
  });
});

test('nothing is kept unasked, or after a download that ends early', async ({ page, site }) => {
  const requested = [];
  site.intercept = (request) => void requested.push(request.url);
  await page.setViewportSize({ width: 320, height: 700 });
  await visit(page, paths.home);
  await visit(page, paths.course(WEB));
  await page.waitForLoadState('networkidle');
  expect(requested.filter((url) => /offline|sw\.js/.test(url))).toEqual([]);

  await signIn(page);
  await visit(page, paths.course(WEB));
  await expect(offlineRow(page)).toContainText(/They take \d+\.\d MB/);
  await expectNothingKept(page);
  const start = button(page, 'Make available offline');

  await test.step('cancelled', async () => {
    site.intercept = isEngine;
    await start.click();
    await expect(offlineRow(page)).toContainText(/\d MB of \d/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(start).toBeFocused();
    await expectNothingKept(page);
  });

  await test.step('the connection drops', async () => {
    site.intercept = (request) => request.url.endsWith('.css') && request.destroy();
    await start.click();
    await expect(offlineRow(page)).toContainText('Not saved. The site could not be reached');
    await expectNothingKept(page);
  });

  await test.step('a new release has withdrawn the course', async () => {
    const listing = JSON.stringify({ release: 'next', shell: '', shared: [], courses: {} });
    site.intercept = (request, response) =>
      request.url === '/offline.json' && response.end(listing);
    await start.click();
    await expect(offlineRow(page)).toContainText('Not saved. The site sent a wrong file or none');
    await expectNothingKept(page);
  });

  await test.step('storage runs out', async () => {
    site.intercept = undefined;
    const devTools = await page.context().newCDPSession(page);
    const { origin } = site;
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 });
    await start.click();
    await expect(offlineRow(page)).toContainText('run out of storage space');
    await expectNothingKept(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  });

  await test.step('saved, then removed', async () => {
    await start.click();
    await expect(offlineRow(page)).toContainText('Available offline');
    expect(await workerCount(page)).toBe(1);
    await button(page, 'Remove offline copy').click();
    await expect(start).toBeVisible();
    await expectNothingKept(page);
  });
});

test('a release is offered, waits for exams and drafts, and never breaks the copy', async ({
  page,
  context,
  site,
}, testInfo) => {
  test.slow();
  const nextRelease = testInfo.outputPath('next-release');
  writeNextRelease(nextRelease, 'Worked example', 'Revised example');
  const offer = (tab) => tab.getByText('A new version of the site is ready');
  const reconnect = (tab) => tab.evaluate(() => dispatchEvent(new Event('online')));
  await signIn(page, finished);
  await saveCourse(page, WEB);

  const exam = await context.newPage();
  await visit(exam, paths.exam(WEB));
  await button(exam, 'Start Quiz').click();
  await exam.getByRole('radio').first().check();
  let examLoads = 0;
  exam.on('load', () => examLoads++);

  await test.step('a half-deployed release leaves the old copy working', async () => {
    site.intercept = (request, response) =>
      request.url.includes('next-how-sql-injection') && response.end('<h1>Deploying</h1>');
    await site.serve(nextRelease);
    await reconnect(page);
    await expect(offlineRow(page)).toContainText('The last update failed');
    await site.stop();
    await visit(page, LESSON);
    await expect(heading(page, 'Worked example')).toBeVisible();
  });

  await test.step('online, a page load is of the new release, and the copy follows', async () => {
    site.intercept = undefined;
    await site.serve(nextRelease);
    await visit(page, LESSON);
    await expect(heading(page, 'Revised example')).toBeVisible();
    const savedRelease = async () =>
      (await (await caches.match('/saved-copy.json')).json()).release;
    await expect.poll(() => page.evaluate(savedRelease), { timeout: 40_000 }).toBe('next-release');
    await reconnect(exam);
    await visit(page, paths.contact);
    await page.getByLabel('Message').first().fill('Half a thought');
  });

  await test.step('the exam is undisturbed, and its tab keeps the old release’s files', async () => {
    await expect(offer(exam)).toBeHidden();
    await button(exam, 'Submit Quiz').click();
    await button(exam, 'Submit anyway').click();
    await expect(offer(exam)).toBeVisible();
    await exam
      .getByRole('region', { name: 'Modules to revisit' })
      .getByRole('link')
      .first()
      .click();
    await expect(exam.getByRole('radio').first()).toBeVisible();
    expect(examLoads).toBe(0);
  });

  await test.step('unsent text in another tab holds the offer back', async () => {
    await expect(
      exam.getByText('the contact form holds text that you have not sent'),
    ).toBeVisible();
    await expect(button(exam, 'Reload to update')).toBeHidden();
    await page.getByLabel('Message').first().clear();
    await button(exam, 'Reload to update').click();
    await expect(exam.locator('meta[name=release]')).toHaveAttribute('content', 'next-release');
  });

  await test.step('the old files go, and the new copy works alone', async () => {
    const oldLesson = '/how-sql-injection-works-';
    await expect.poll(async () => (await cachedFiles(page)).join()).not.toContain(oldLesson);
    await site.stop();
    await visit(page, LESSON);
    await expect(heading(page, 'Revised example')).toBeVisible();
  });
});
