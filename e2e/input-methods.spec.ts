import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { activate, xdotool } from './desktop.ts';
import { expect, windowTitled } from './fixtures.ts';
import { test as base } from './ibus.ts';

const setLayout = (name) => promisify(execFile)('setxkbmap', [name]);

const test = base.extend({
  /** Switches the desktop's keyboard layout, until the test ends. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async layout({}, use) {
    await use(setLayout);
    await setLayout('us');
  },
});

test.skip(process.platform !== 'linux', 'It needs IBus and X11.');

async function focusOn(app, title, role, name) {
  const page = await windowTitled(app, title);
  const control = page.getByRole(role, { name });
  await activate(title);
  await control.click();
  await expect(control).toBeFocused();
  return { page, control };
}

/** Types 한글 가나, mending a syllable on the way. The keys are those of the two-set layout. */
async function typeHangul(control) {
  for (const [keys, value] of [
    ['g k s', '한'],
    ['r m f space', '한글 '],
    ['r k s', '한글 간'],
    ['BackSpace', '한글 가'],
    ['BackSpace BackSpace', '한글 '],
    ['r k s k', '한글 가나'],
  ]) {
    await xdotool('key', ...keys.split(' '));
    await expect(control).toHaveValue(value);
  }
}

test('IBus types Hangul into the Filter field', async ({ ibus, openTable }) => {
  const { app, page } = await openTable('Word\n한글 가나\n한글 간\nother\n', [], ibus);
  const { control } = await focusOn(app, 'table.csv', 'searchbox', 'Filter');
  await typeHangul(control);
  await expect(page.getByRole('gridcell')).toHaveText(['한글 가나']);
});

test('IBus types Hangul into a note', async ({ ibus, launch, file }) => {
  const path = file('note.txt', '');
  const { control } = await focusOn(await launch('workbench', [path], ibus), 'note.txt', 'textbox', 'Note');
  await typeHangul(control);
  // This engine ends the syllable and then passes the key on, which later keys can overtake.
  await xdotool('key', 'Return');
  await expect(control).toHaveValue('한글 가나\n');
  await xdotool('key', 'e', 'k', 'space');
  await expect(control).toHaveValue('한글 가나\n다 ');
  await xdotool('key', 'ctrl+z');
  await expect(control).toHaveValue('한글 가나\n');
  // Saving in the middle of a syllable keeps it.
  await xdotool('key', 'r', 'k');
  await expect(control).toHaveValue('한글 가나\n가');
  // Control ends the syllable. If the next key comes while IBus is still at that, the page is never given the text.
  await control.evaluate(() => addEventListener('keydown', ({ key }) => (globalThis.lastKey = key)));
  await xdotool('keydown', 'ctrl');
  await expect
    .poll(() => control.evaluate(() => globalThis.lastKey))
    .toBe('Control')
    .finally(() => xdotool('key', 's', 'keyup', 'ctrl'));
  await expect.poll(() => readFileSync(path, 'utf8')).toBe('한글 가나\n가');
});

test('a syllable stays once where it was typed after a click, and goes when the model replaces it', async ({
  ibus,
  launch,
}) => {
  const { page, control } = await focusOn(await launch('text', [], ibus), 'Text', 'textbox', 'Line');
  await xdotool('key', 'g', 'k', 's');
  await expect(control).toHaveValue('한');
  const other = page.getByTestId('upper');
  const { x, y } = await other.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return { x: screenX + box.x + 100, y: screenY + outerHeight - innerHeight + box.y + 16 };
  });
  await xdotool('mousemove', String(x), String(y), 'click', '1');
  await expect(other).toBeFocused();
  await xdotool('key', 'r', 'k', 'space');
  await expect(other).toHaveValue('가 ');
  await expect(control).toHaveValue('한');

  await control.click();
  await expect(control).toBeFocused();
  await xdotool('key', 'g', 'k', 's');
  await expect(control).toHaveValue('한한');
  await page.getByRole('button', { name: 'Reset' }).dispatchEvent('click');
  await expect(control).toHaveValue('');
  await xdotool('key', 'r', 'k', 'space');
  await expect(control).toHaveValue('가 ');
});

test('dead keys and AltGr each type one character into a field, an area and a password', async ({ layout, launch }) => {
  await layout('de');
  const page = await windowTitled(await launch('text'), 'Text');
  await activate('Text');
  for (const id of ['line', 'area', 'secret']) {
    await page.getByTestId(id).click();
    await xdotool('key', 'dead_acute', 'e', 'dead_circumflex', 'shift+a', 'at', 'EuroSign', 'dead_grave', 'space');
    await expect.poll(() => page.evaluate((name) => String(model[name] ?? model.doc), id), id).toBe('éÂ@€`');
    await expect(page.getByTestId(id)).toHaveValue(id === 'secret' ? '•••••' : 'éÂ@€`');
  }
});
