import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { activate, xdotool } from './desktop.ts';
import { cellsOfRow, expect, people, test, titles, windowTitled } from './fixtures.ts';
import { native } from './windows.ts';

test.skip(process.platform !== 'linux', 'These press real keys with xdotool.');

const run = async (command, ...args) => (await promisify(execFile)(command, args)).stdout;
const clipboard = () => run('xclip', '-o', '-selection', 'clipboard').catch(() => '');

/** A menu that is open is a window without a name that the window manager does not list. */
async function menuIsOpen() {
  return (await run('xwininfo', '-root', '-children'))
    .split('\n')
    .some((line) => /has no name.* \d{3}x\d{2,3}\+\d/.test(line) && !line.includes('1x1'));
}

/** Opens a menu with `open`, and picks an item by its first letters. */
async function pick(open, ...keys) {
  await expect.poll(menuIsOpen).toBe(false);
  await xdotool(...open);
  await expect.poll(menuIsOpen).toBe(true);
  await xdotool('key', ...keys);
}

async function pointAt(app, locator) {
  const [content, box] = [
    await native(app, 'table.csv', (window) => window.getContentBounds()),
    await locator.boundingBox(),
  ];
  await xdotool('mousemove', `${content.x + box.x + 20}`, `${content.y + box.y + 10}`);
}

test('the menu bar runs commands, follows their state, and leaves the content its size', async ({
  openTable,
  launch,
}) => {
  const { app, page } = await openTable(people(20));
  const size = (running) =>
    native(running, 'table.csv', (window) => [window.isMenuBarVisible(), window.getContentSize(), window.getBounds()]);
  await expect.poll(() => size(app)).toEqual([true, [1280, 800], expect.anything()]);
  await activate('table.csv');

  // Show Record is disabled until there is a selection, so the only item under S is Status Bar.
  await pick(['key', 'alt+v'], 's');
  await expect(page.getByRole('status')).toHaveCount(0);
  await cellsOfRow(page, 3).first().click();
  await pick(['key', 'alt+v'], 'Home', 'Down', 'Return');
  await expect(page.getByRole('status')).toHaveCount(1);
  await pick(['key', 'alt+v'], 'z', 'Return');
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1);
  await pick(['key', 'alt+v'], 'End', 'Return');
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(1);
  await pick(['key', 'alt+v'], 'Home', 'Return');
  await windowTitled(app, 'Record 3 – table.csv');

  const before = await size(app);
  await app.close();
  const again = await launch('workbench');
  await windowTitled(again, 'table.csv');
  await expect.poll(() => size(again)).toEqual(before);
});

test('Ctrl+C copies the selected rows, and the filter’s own text while it has a selection', async ({ openTable }) => {
  const { page } = await openTable('Name,Note\nAl,=1+1\nBo,"two\nlines"\nCy,x\n');
  await activate('table.csv');
  await cellsOfRow(page, 1).first().click();
  await xdotool('key', 'shift+Down', 'ctrl+c');
  await expect.poll(clipboard).toBe(`Al\t'=1+1\nBo\t"two\nlines"`);

  await xdotool('key', 'ctrl+shift+f', 'C', 'y', 'ctrl+a', 'ctrl+c');
  await expect.poll(clipboard).toBe('Cy');
  await xdotool('key', 'End');
  await pick(['key', 'alt+e'], 'p');
  await expect(page.getByRole('searchbox')).toHaveValue('CyCy');
});

/** X key codes name places: 24 is the US layout's Q, 29 its Y, 38 its A, 41 its F and 52 its Z. */
const LAYOUTS = { de: { a: 38, z: 29 }, fr: { a: 24, z: 25 }, ru: { a: 38, z: 52 } };

test('shortcuts fire once on each layout, as the user switches between them', async ({ openTable }) => {
  const { page } = await openTable(people(20));
  const filter = page.getByRole('searchbox');
  await activate('table.csv');
  try {
    for (const [layout, { a, z }] of Object.entries(LAYOUTS)) {
      await run('setxkbmap', layout);
      await filter.clear();
      await cellsOfRow(page, 20).first().click();
      await expect(page.getByText('20 rows selected')).toBeHidden();
      await xdotool('key', `ctrl+${a}`);
      await expect(page.getByText('20 rows selected'), layout).toBeVisible();
      await xdotool('key', 'ctrl+shift+41');
      await expect(filter, layout).toBeFocused();
      for (const text of ['one', 'two', 'three']) await filter.fill(text);

      await xdotool('key', `ctrl+${z}`, 'End', 'space');
      await expect(filter, layout).toHaveValue('two ');
    }
  } finally {
    await run('setxkbmap', 'us');
  }
});

test('AltGr types its character, and a shortcut waits for a composition to end', async ({ openTable }) => {
  await run('setxkbmap', 'de');
  try {
    const { app, page } = await openTable(people(20));
    const filter = page.getByRole('searchbox');
    await activate('table.csv');
    await filter.click();
    // AltGr+Q. With Ctrl it would quit.
    await xdotool('keydown', '108', 'key', '24', 'keyup', '108');
    await expect(filter).toHaveValue('@');

    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: 'ㄱ', selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'w',
      code: 'KeyW',
      modifiers: 2,
      windowsVirtualKeyCode: 87,
    });
    await session.send('Input.insertText', { text: '가' });
    await expect(page.getByRole('status')).toHaveText('0 of 20 rows');
    expect([await filter.inputValue(), await titles(app)]).toEqual(['@가', ['table.csv']]);
  } finally {
    await run('setxkbmap', 'us');
  }
});

test('labels and rows are copied from menus, which a secondary click, the Menu key and Shift+F10 open without pressing', async ({
  openTable,
}) => {
  const { app, page } = await openTable(people(20));
  await activate('table.csv');
  const [rows, columns] = [page.getByTestId('table.count'), page.getByText('5 columns')];
  await rows.click({ clickCount: 3 });
  await pick(['key', 'alt+e'], 'Home', 'Return');
  await expect.poll(clipboard).toBe('20 rows');

  await columns.click({ modifiers: ['Shift'], clickCount: 3 });
  await pointAt(app, rows);
  await pick(['click', '3'], 'Home', 'Return');
  await expect.poll(clipboard).toBe('20 rows\t5 columns');

  await pointAt(app, cellsOfRow(page, 4).nth(1));
  await pick(['click', '3'], 'c');
  await expect.poll(clipboard).toContain('Person 4');
  for (const [key, row] of [
    ['Menu', 5],
    ['shift+F10', 6],
  ]) {
    await page.keyboard.press('ArrowDown');
    await pick(['key', key], 'c');
    await expect.poll(clipboard).toContain(`Person ${row}`);
  }
  await pointAt(app, page.getByRole('columnheader', { name: 'Name' }));
  await pick(['click', '3'], 'Escape');
  await expect(page.locator('[aria-sort]')).toHaveCount(0);
});
