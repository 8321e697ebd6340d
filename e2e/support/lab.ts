import { expect, signIn, visit } from './fixtures';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

export async function openLab(page, id) {
  await signIn(page);
  await visit(page, `/lab/${id}`);
  await expect(page.getByRole('heading', { name: 'Brief' })).toBeVisible();
}

/** Does something that adds to the history, and waits for its result. */
async function andWait(page, act) {
  await expect(page.getByText('Starting the lab engine')).toBeHidden();
  const entries = page.getByRole('list', { name: 'History' }).getByRole('listitem');
  const before = await entries.count();
  await act();
  await expect(entries).toHaveCount(before + 1);
}

export async function send(page, url, { method = 'GET', headers = '', body = '' } = {}) {
  await openTab(page, 'Request');
  await page.getByLabel('Method').selectOption(method);
  await page.getByLabel('Headers').fill(headers);
  await page.getByLabel('Body').fill(body);
  const address = page.getByLabel('Address', { exact: true });
  await address.fill(url);
  await andWait(page, () => address.press('Enter'));
}

export async function typeCode(page, label, text) {
  await page.getByRole('textbox', { name: label }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function runScript(page, source) {
  await openTab(page, 'Script');
  await typeCode(page, 'Script', source);
  await andWait(page, () => button(page, 'Run script').click());
}

export async function submitShownFlag(page) {
  const flag = await page.locator('mark').last().textContent();
  await page.getByLabel('Flag', { exact: true }).fill(` ${flag.toUpperCase()} `);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Flag captured')).toBeVisible();
}
