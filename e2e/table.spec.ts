import { violations } from './axe.ts';
import { activate, xdotool } from './desktop.ts';
import { expect, windowTitled } from './fixtures.ts';
import { test } from './ibus.ts';

async function open(start, id) {
  const app = await start('gallery');
  const page = await windowTitled(app, 'Gallery');
  await page.getByTestId(`nav.${id}`).click();
  return { app, page };
}

test('an input method composes from its first keystroke on a selected cell', async ({ reopen }) => {
  const { app, page } = await open(reopen, 'table-editing');
  const cdp = await page.context().newCDPSession(page);
  const compose = (text) =>
    cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const [cell, editor] = [page.getByTestId('parts.P-102.item'), page.getByTestId('parts.editor')];
  await cell.click();
  await expect(cell).toBeFocused();
  for (const text of ['n', 'に', 'にほ']) {
    await compose(text);
    await expect(editor).toHaveValue(text);
  }
  await cdp.send('Input.insertText', { text: '日本' });
  await compose('ご');
  await expect(editor).toHaveValue('日本ご');
  await cdp.send('Input.insertText', { text: '語' });
  // This key may yet be the input method's, whose next composition a move of the focus would end.
  await page.keyboard.type('!');
  await expect(editor).toHaveValue('日本語!');
  await expect(cell).toBeFocused();
  await page.keyboard.press('End');
  await expect(editor).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(cell).toHaveText('日本語!');

  await compose('か');
  await cdp.send('Input.insertText', { text: '蚊' });
  await page.keyboard.press('Enter');
  await page.keyboard.type('plain');
  await page.keyboard.press('Tab');
  await expect(page.getByTestId(/^parts\.P-10[34]\.item$/)).toHaveText(['蚊', 'plain']);

  await cell.click();
  await compose('か');
  await cdp.send('Input.insertText', { text: '蚊' });
  await app.evaluate(({ clipboard }) => clipboard.writeText('abc'));
  await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Shift', commands: ['paste'] });
  await expect(editor).toHaveValue('蚊abc');
  await page.keyboard.type('x');
  await expect(editor).toHaveValue('蚊abcx');
  await page.keyboard.press('Escape');

  await cell.click();
  await compose('か');
  await cdp.send('Input.insertText', { text: '蚊' });
  // As a screen reader sets a value.
  await editor.evaluate((field) => {
    field.value = 'set';
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await expect(editor).toBeFocused();
  await page.keyboard.type('x');
  await expect(editor).toHaveValue('setx');
});

test.describe('on Linux', () => {
  test.skip(process.platform !== 'linux', 'IBus runs on Linux.');

  test('IBus composes Korean on a selected cell, syllable after syllable', async ({ launch, ibus }) => {
    const { page } = await open((name) => launch(name, [], ibus), 'table-editing');
    const [cell, editor] = [page.getByTestId('parts.P-102.item'), page.getByTestId('parts.editor')];
    await activate('Gallery');
    await cell.click();
    await xdotool('key', 'g');
    await expect(editor).toHaveValue('ㅎ');
    await xdotool('key', 'k', 's', 'r', 'm', 'f');
    await expect(editor).toHaveValue('한글');
    await xdotool('key', 'Return');
    await expect(cell).toHaveText('한글');
  });
});

test('a range is cut, copied and pasted through the system clipboard', async ({ reopen }) => {
  const { app, page } = await open(reopen, 'table-editing');
  const clipboard = () => app.evaluate((electron) => electron.clipboard.readText());
  await app.evaluate((electron) => electron.clipboard.writeText('"Two\nlines"\t7\r\nNail\t8\r\n'));
  await page.getByTestId('parts.P-101.item').click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByTestId('parts.P-102.quantity')).toHaveText('8');
  await page.keyboard.press('ControlOrMeta+X');
  await expect.poll(clipboard).toBe('"Two\nlines"\t7\nNail\t8');
  await expect(page.getByTestId('parts.P-102.quantity')).toHaveText('');
  await page.getByTestId('parts.P-105.code').click();
  await page.keyboard.press('ControlOrMeta+C');
  await expect.poll(clipboard).toBe('P-105');
});

for (const isMirrored of [false, true]) {
  test(`the browser holds a pinned column in place by itself${isMirrored ? ', at the right' : ''}`, async ({
    reopen,
  }) => {
    const { page } = await open(reopen, 'table');
    if (isMirrored) await page.getByTestId('mirror').click();
    const grid = page.getByRole('grid');
    await grid.getByTestId('services.header.region').click({ button: 'right' });
    await expect(page.getByRole('menuitem', { name: 'Pin column' })).toBeFocused();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Enter');
    // Wide enough to scroll in any window.
    const forward = isMirrored ? 'ArrowLeft' : 'ArrowRight';
    for (const key of [forward, ...Array(12).fill(`Alt+${forward}`)]) await page.keyboard.press(key);
    // It is measured before the runtime can hear of the scroll.
    const moves = await grid.evaluate(
      (element, by) => {
        const ids = ['header.region', 'billing.region', 'billing.load'].map((id) => `[data-testid="services.${id}"]`);
        const xs = () =>
          [...ids, '.tiles.sticky-start canvas'].map((each) => element.querySelector(each).getBoundingClientRect().x);
        const before = xs();
        element.scrollBy(by, 40);
        return xs().map((x, index) => x - before[index]);
      },
      isMirrored ? -90 : 90,
    );
    expect(moves).toEqual([0, 0, isMirrored ? 90 : -90, 0]);
    await page.getByTestId('services.email.region').click();
    await expect(page.getByTestId('services.email.region')).toBeFocused();
  });
}
