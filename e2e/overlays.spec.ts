import { violations } from './axe.ts';
import { expect, test, windowTitled } from './fixtures.ts';

async function gallery(reopen, pageId) {
  const app = await reopen('gallery');
  const page = await windowTitled(app, 'Gallery');
  await page.getByTestId(`nav.${pageId}`).click();
  return { app, page };
}

test('axe-core finds nothing with each overlay open', async ({ reopen }) => {
  test.slow();
  const { page } = await gallery(reopen, 'dialog');
  const found = [];
  for (const [pageId, role, ...targets] of [
    ['dialog', 'menu', 'open.form', 'suggest'],
    ['dialog', 'alertdialog', 'open.alert'],
    ['dialog', 'dialog', 'open.long'],
    ['dialog', 'dialog', 'open.end'],
    ['popover', 'dialog', 'filter'],
    ['popover', 'tooltip', 'bold'],
    ['menu', 'menu', 'bar.File', 'bar.File.Open Recent'],
    ['menu', 'menu', 'bar.View'],
    ['menu', 'menu', 'year'],
    ['toast', 'alert', 'show.Action', 'show.Danger'],
  ]) {
    await page.getByTestId(`nav.${pageId}`).click();
    for (const id of targets) await page.getByTestId(id)[role === 'tooltip' ? 'hover' : 'click']();
    await expect(page.getByRole(role).last()).toBeVisible();
    found.push(...(await violations(page)).map((each) => `${targets.at(-1)}: ${each}`));
    for (const _ of targets) await page.keyboard.press('Escape');
  }
  expect(found).toEqual([]);
});

test('a menu and a toast over a dialog are within a screen reader’s reach, and the page is not', async ({ reopen }) => {
  const { page } = await gallery(reopen, 'dialog');
  const session = await page.context().newCDPSession(page);
  const exposed = async () =>
    (await session.send('Accessibility.getFullAXTree')).nodes
      .filter(({ ignored }) => !ignored)
      .map(({ role, name }) => `${role.value} ${name?.value.trim()}`);
  await page.getByTestId('open.form').click();
  await expect(page.getByRole('dialog')).toHaveAttribute('aria-modal', 'true');

  await page.getByRole('button', { name: 'Suggest' }).press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Apollo' })).toBeFocused();
  await expect(page.getByRole('dialog')).not.toHaveAttribute('aria-modal');
  expect(await exposed()).toContain('menuitem Borealis');
  expect(await exposed()).not.toContain('button Delete…');

  await page.keyboard.press('Enter');
  await page.keyboard.press('F8');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeFocused();
  expect(await exposed()).toContain('button Undo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox')).toHaveValue('Voyager');
  await expect(page.getByRole('button', { name: 'Suggest' })).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveAttribute('aria-modal', 'true');
});

test('drawn menus open by Alt and by a secondary click, and cut and paste in a field', async ({ reopen }) => {
  const { app, page } = await gallery(reopen, 'menu');
  const field = page.getByRole('textbox');
  const item = (name) => page.getByRole('menuitem', { name, exact: true });
  await field.fill('Hello');
  await page.keyboard.press('ControlOrMeta+A');
  await item('Edit').click();
  await item('Cut').click();
  await expect(field).toHaveValue('');
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('Hello');

  await page.keyboard.press(process.platform === 'darwin' ? 'F10' : 'Alt');
  await expect(item('File')).toBeFocused();
  for (const key of ['ArrowRight', 'Enter', 'p', 'Enter']) await page.keyboard.press(key);
  await expect(field).toHaveValue('Hello');
  await expect(field).toBeFocused();

  await page.getByRole('group', { name: 'Issue' }).click({ button: 'right' });
  await item('Move to').hover();
  await item('Done').click();
  await expect(page.getByTestId('chosen')).toHaveText('Last chosen: Done');
});
