import { expectScreenshot } from 'casement/testing';
import { describe, expect, test } from 'vitest';
import { openPage } from '../../gallery.fixture.ts';
import { commandPalettePage } from './command-palette.ts';
import { dateFieldPage, numberFieldPage } from './fields.ts';
import { comboboxPage, selectPage } from './lists.ts';

const typing =
  (id, text, ...keys) =>
  async (ui) => {
    await ui.click(id);
    await ui.keys('Mod+A');
    await ui.type(text);
    await ui.keys(...keys);
  };

// Whether these widgets are open is not in the model, so a page's `states` cannot show it.
describe.each([
  ['select.icons', selectPage, (ui) => ui.click('select.status')],
  ['select.groups', selectPage, (ui) => ui.click('select.city').then(() => ui.type('c'))],
  ['combobox.matches', comboboxPage, typing('combobox.city', 'sa')],
  ['combobox.loading', comboboxPage, typing('combobox.fetched', '12')],
  ['number-field.refused', numberFieldPage, typing('number.price', '1,5', 'Enter')],
  ['date-field.open', dateFieldPage, (ui) => ui.click('date.due.button').then(() => ui.keys('ArrowDown'))],
  ['command-palette.matches', commandPalettePage, (ui) => ui.press('palette.open').then(() => ui.type('doc'))],
])('%s', (name, page, open) => {
  test.each(['light', 'dark'])('in %s has no finding, and looks as it did', async (scheme) => {
    const { ui } = await openPage(page, {}, { scheme, height: 480 });
    await open(ui);
    expect(await ui.audit()).toEqual([]);
    await expectScreenshot(ui, new URL(`../../baselines/${name}.${scheme}.png`, import.meta.url));
  });

  test('has no finding in high contrast and mirrored', async () => {
    const { ui } = await openPage(page, {}, { scheme: 'dark', highContrast: true, direction: 'rtl' });
    await open(ui);
    expect([await ui.audit(), ui.app.log]).toEqual([[], []]);
  });
});

test('an order from the slow server shows once it has answered, and keeps its label when it is chosen', async () => {
  const { ui } = await openPage(comboboxPage);
  const options = () => ui.find({ role: 'option' }).map(({ name }) => name);
  await typing('combobox.fetched', '12345')(ui);
  expect(options()).toEqual([]);
  await ui.app.advance(600);
  expect(options()).toEqual(['Order 12345']);
  await ui.click(ui.find({ role: 'option' })[0]);
  await ui.keys('Tab');
  await ui.app.advance(600);
  expect(ui.node('combobox.fetched').value).toBe('Order 12345');
});
