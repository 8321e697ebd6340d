import { expect, receivedMail, signIn, test, visit, visitBeforeScripts } from './support/fixtures';
import { chooseBackup } from './support/member';
import { translate } from './support/translator';

const button = (scope, name) => scope.getByRole('button', { name });
const shown = (page, text) => expect(page.getByText(new RegExp(text)).first()).toBeVisible();

test('a visitor’s estimate, form and chat keep working in translation', async ({ page }) => {
  const email = `${crypto.randomUUID()}@client.example`;
  await page.clock.install();
  await visit(page, '/scope');
  await translate(page);
  await page.getByRole('checkbox', { name: 'Web Application Pentesting' }).check();
  await page.getByRole('textbox', { name: 'User roles' }).fill('3');
  await page.getByRole('textbox', { name: 'Dynamic pages' }).fill('40');
  const estimate = page.getByRole('region', { name: 'Estimate' }).getByRole('status');
  await expect(estimate).toContainText('$5,500-$6,600');
  await page.getByRole('checkbox', { name: 'Source Code Review' }).check();
  await expect(estimate).toContainText('$8,500-$21,800');

  await page.getByRole('link', { name: 'Request a quote for this scope' }).click();
  const form = page.getByRole('form', { name: 'Consultation' });
  await button(form, 'Request Consultation').click();
  await form.getByLabel('Full Name').fill('Noor Haddad');
  await form.getByLabel('Email').fill(email);
  await form.getByRole('textbox', { name: 'Message' }).fill('We launch in March.');
  await button(form, 'Request Consultation').click();
  await shown(page, 'CONSULTATION REQUEST SENT');
  expect((await receivedMail(email)).template_params.subject).toMatch(/web-app-pentest$/);

  await button(page, 'Open chat').click();
  await page.getByRole('textbox', { name: 'Your message' }).fill('What does a web pentest cost?');
  await page.keyboard.press('Enter');
  await page.clock.fastForward(3000);
  await expect(page.getByRole('log')).toContainText(/FROM \$2,500/);
  await button(page, 'Minimise chat').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('CHAT');
});

test.describe('a page translated before its scripts arrive', () => {
  test('keeps what was typed and chosen, and the caret', async ({ page }) => {
    const letScriptsArrive = await visitBeforeScripts(page, '/talk-to-expert');
    const form = page.getByRole('form', { name: 'Consultation' });
    const message = form.getByRole('textbox', { name: 'Message' });
    await form.getByLabel('Full Name').fill('Noor Haddad');
    await form.getByLabel('Service').selectOption('api-security');
    await message.fill('We launch.');
    await message.press('ArrowLeft');
    await translate(page);

    await letScriptsArrive();
    await page.keyboard.type(' in March');
    await expect(message).toHaveValue('We launch in March.');
    await visit(page, '/talk-to-expert');
    await expect(form.getByLabel('Full Name')).toHaveValue('Noor Haddad');
    await expect(form.getByLabel('Service')).toHaveValue('api-security');
  });

  test('still does what was submitted', async ({ page }) => {
    const letScriptsArrive = await visitBeforeScripts(page, '/login');
    await page.getByLabel('Email').fill('noor@example.com');
    await page.getByLabel('Password').fill('correct horse');
    await translate(page);
    await page.keyboard.press('Enter');

    await letScriptsArrive();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('WELCOME, NOOR');
  });
});

test('a learner’s exam and dashboard show no stale figure in translation', async ({
  page,
  context,
}) => {
  const { email } = await signIn(page, { trainingProgress: { 'web-pentesting': 100 } });
  await visit(page, '/training/web-pentesting?tab=quiz');
  await translate(page);
  await button(page, 'Start Quiz').click();
  for (const count of [0, 1]) {
    await shown(page, `^${count} OF 25 ANSWERED$`);
    await page.getByRole('group').nth(count).getByRole('radio').first().check();
  }
  await button(page, 'Submit Quiz').click();
  await expect(page.getByRole('dialog')).toContainText('23 UNANSWERED');
  await button(page, 'Submit anyway').click();
  await shown(page, '^NOT PASSED: \\d%');

  await page.getByRole('contentinfo').getByRole('link', { name: 'Training dashboard' }).click();
  const progress = page.locator('dt:has-text("Overall progress") + dd');
  await expect(progress).toHaveText('33%');
  const other = await context.newPage();
  await visit(other, '/account');
  const record = { email, progress: { 'mobile-pentesting': 100 }, name: { value: 'Ife', at: 1 } };
  await chooseBackup(other, JSON.stringify({ format: 'member-backup', version: 1, record }));
  await button(other, 'Merge backup').click();
  await expect(progress).toHaveText('67%');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('IFE');
});
