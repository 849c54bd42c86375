import { expectScreenshot } from 'casement/testing';
import { describe, expect, test } from 'vitest';
import { openPage } from '../../gallery.fixture.ts';
import { dialogPage } from './dialogs.ts';
import { menuPage } from './menus.ts';
import { popoverPage } from './popovers.ts';
import { toastPage } from './toasts.ts';

// Whether these are open is not in a page's model, so its `states` cannot show them.
describe.each([
  ['menu.file', menuPage, 'Alt+f ArrowDown ArrowDown ArrowRight'],
  ['menu.view', menuPage, 'Alt+v'],
  ['menu.context', menuPage, 'Shift+Tab Shift+F10 m Enter'],
  ['popover.tooltip', popoverPage, 'Tab Tab Tab Tab'],
])('%s', (name, page, keys) => {
  async function opened(options) {
    const { ui } = await openPage(page, {}, options);
    await ui.keys(...keys.split(' '));
    expect(await ui.audit()).toEqual([]);
    return ui;
  }

  test.each(['light', 'dark'])('in %s has no finding, and looks as it did', async (scheme) => {
    await expectScreenshot(await opened({ scheme }), new URL(`../../baselines/${name}.${scheme}.png`, import.meta.url));
  });

  test('has no finding in high contrast and mirrored', async () => {
    expect((await opened({ scheme: 'dark', highContrast: true, direction: 'rtl' })).app.log).toEqual([]);
  });
});

test.each([
  ['cancel', 'Voyager'],
  ['confirm', 'Gemini'],
])('after %s, the project is called %s', async (button, name) => {
  const { ui } = await openPage(dialogPage, { open: 'form' });
  await ui.fill('name', 'Gemini');
  await ui.press(button);
  await ui.press('open.alert');
  expect(ui.node('modal').name).toBe(`Delete ${name}?`);
});

test('a shortcut that a menu shows works', async () => {
  const { ui, model } = await openPage(menuPage);
  await ui.keys('Mod+L');
  expect(model().chosen).toBe('Copy link');
});

test('a toast’s Undo is confirmed in a status line that was there before', async () => {
  const { ui } = await openPage(toastPage);
  await ui.press('show.Action');
  const before = ui.find({ role: 'status' }).map(({ key }) => key);
  await ui.click(ui.find({ role: 'button', name: 'Undo' })[0]);
  const said = ui.find({ role: 'status' }).find(({ text }) => text === 'The issue is back.');
  expect(before).toContain(said.key);
});
