import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from '../scripts/root.ts';
import { activate, desktopWindows, xdotool } from './desktop.ts';
import { cellsOfRow, expect, people, test, titles, windowTitled } from './fixtures.ts';

test('a file opens, scrolls to its last row, sorts, filters, and shows a record', async ({ openTable }) => {
  const { app, page, grid } = await openTable(people(5000));
  expect(await titles(app)).toEqual(['table.csv']);
  await expect(grid).toHaveAttribute('aria-rowcount', '5001');
  await expect(page.getByRole('status')).toHaveText('5,000 rows');
  await expect(page.getByRole('columnheader')).toHaveText(['Id', 'Name', 'City', 'Score', 'Notes']);

  await grid.hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(page.getByRole('gridcell', { name: 'Person 5000' })).toBeInViewport({ ratio: 1 });

  const score = page.getByRole('columnheader', { name: 'Score' });
  await expect(score).toBeInViewport();
  await score.click();
  await expect(score).toHaveAttribute('aria-sort', 'ascending');
  await expect(cellsOfRow(page, 10).nth(3)).toHaveText('10');
  await score.click();
  await expect(cellsOfRow(page, 1).nth(3)).toHaveText('5000');

  const filter = page.getByRole('searchbox', { name: 'Filter' });
  await filter.fill('zÜr');
  await expect(page.getByRole('status')).toHaveText('1,000 of 5,000 rows');
  await filter.fill('person 4242');
  await expect(grid).toHaveAttribute('aria-rowcount', '2');

  await page.getByRole('gridcell', { name: 'Person 4242' }).dblclick();
  const record = await windowTitled(app, 'Record 4,242 – table.csv');
  await expect(record.getByRole('term')).toHaveText(['Id', 'Name', 'City', 'Score', 'Notes']);
  await expect(record.getByRole('definition').nth(2)).toHaveText('Oslo');
  await record.getByRole('button', { name: 'Close' }).click();
  await expect.poll(() => titles(app)).toEqual(['table.csv']);

  await filter.fill('nobody');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await filter.fill('');
  await expect(grid).toHaveAttribute('aria-rowcount', '5001');
});

test('the keyboard alone filters, moves through the grid and opens a record', async ({ openTable }) => {
  const { app, page } = await openTable(people(5000));
  await page.keyboard.press('ControlOrMeta+Shift+f');
  await page.keyboard.type('quito');
  await expect(page.getByRole('status')).toHaveText('1,000 of 5,000 rows');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('gridcell', { name: 'Person 4999' })).toBeFocused();
  await expect(page.getByRole('row', { selected: true })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Enter');
  await expect((await windowTitled(app, 'Record 4,999 – table.csv')).getByText('Person 4999')).toBeVisible();
});

test('a column resizes by dragging, the header follows sideways scrolling, and shortcuts work on a Russian layout', async ({
  openTable,
}) => {
  const { page } = await openTable(people(100));
  const name = page.getByRole('columnheader', { name: 'Name' });
  const before = await name.boundingBox();
  await page.mouse.move(before.x + before.width, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width + 1000, before.y + 10, { steps: 4 });
  await page.mouse.up();
  expect((await name.boundingBox()).width).toBe(before.width + 1000);

  await cellsOfRow(page, 2).last().click();
  await expect(cellsOfRow(page, 2).last()).toBeFocused();
  const [header, cell] = await Promise.all([name.boundingBox(), cellsOfRow(page, 2).nth(1).boundingBox()]);
  expect(header.x).toBeLessThan(before.x);
  expect(header.x).toBe(cell.x);

  const session = await page.context().newCDPSession(page);
  const [CTRL, META] = [2, 4];
  const pressShortcut = (key, code) =>
    session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code,
      modifiers: process.platform === 'darwin' ? META : CTRL,
    });
  await pressShortcut('а', 'KeyF');
  await expect(page.getByRole('searchbox', { name: 'Find' })).toBeFocused();
  await page.keyboard.type('a b');
  await expect(page.getByRole('searchbox', { name: 'Find' })).toHaveValue('a b');
  await pressShortcut('я', 'KeyZ');
  await expect(page.getByRole('searchbox', { name: 'Find' })).toHaveValue('a ');
});

test('a file picked in the native dialog opens, and is a recent file after a restart', async ({ launch, file }) => {
  test.skip(process.platform !== 'linux', 'The dialog is driven with xdotool.');
  const path = file('picked.tsv', 'Fruit\tPrice\nFig\t1,50\n');
  const app = await launch('workbench');
  const home = await windowTitled(app, 'Workbench');
  await home.getByRole('button', { name: 'Open' }).click();
  await expect.poll(desktopWindows).toContain('Open');
  await activate('Open');
  await xdotool('key', 'ctrl+l');
  await xdotool('type', path);
  // GTK enables its Open button a moment after the last key, and until then the button's access key does nothing.
  await expect.poll(() => xdotool('key', 'alt+o').then(desktopWindows)).not.toContain('Open');
  await expect((await windowTitled(app, 'picked.tsv')).getByRole('gridcell')).toHaveText(['Fig', '1,50']);
  await expect(home.getByRole('button', { name: 'picked.tsv' })).toBeVisible();
  await app.close();

  rmSync(path);
  const again = await launch('workbench');
  const homeAgain = await windowTitled(again, 'Workbench');
  await homeAgain.getByRole('button', { name: 'picked.tsv' }).click();
  await expect((await windowTitled(again, 'picked.tsv')).getByRole('alert')).toContainText('does not exist');
  await homeAgain.getByRole('button', { name: 'Remove from list' }).click();
  await expect(homeAgain.getByRole('listitem')).toHaveCount(0);
});

test('files as people save them give the same table, and a real data set opens whole', async ({ launch, file }) => {
  const rows = [
    ['Name', 'Code', 'Note'],
    ['Zoë', '007', '"a\nb"'],
    ['<b>Al</b>', '1.50', ''],
  ];
  const text = (separator, newline) => rows.map((row) => row.join(separator)).join(newline);
  const files = {
    'clean.csv': text(',', '\n'),
    'excel.csv': `\uFEFFReport;;\r\n;;\r\n${text(';', '\r\n')}\r\n\r\n`,
    'unicode.tsv': Buffer.from(`\uFEFF${text('\t', '\r\n')}`, 'utf16le'),
  };
  const app = await launch('workbench', [
    ...Object.entries(files).map(([name, content]) => file(name, content)),
    join(ROOT, 'node_modules/vega-datasets/data/zipcodes.csv'),
  ]);
  for (const name of Object.keys(files)) {
    const page = await windowTitled(app, name);
    await expect(page.getByRole('columnheader')).toHaveText(rows[0]);
    await expect(page.getByRole('gridcell')).toHaveText(['Zoë', '007', 'a\nb', '<b>Al</b>', '1.50', '']);
  }
  const page = await windowTitled(app, 'zipcodes.csv');
  await expect(page.getByRole('status')).toHaveText('42,049 rows');
  await expect(cellsOfRow(page, 1).first()).toHaveText('00501');
});

test('a file that cannot be shown gets a message that names the cause', async ({ launch, file, folder }) => {
  const huge = file('huge.csv', 'a,b\n');
  truncateSync(huge, 3e9);
  const latin = file('latin.csv', Buffer.from('Name\nZoë\n', 'latin1'));
  const app = await launch('workbench', [huge, latin, file('empty.csv', ''), join(folder, 'missing.csv')]);
  const causes = {
    'huge.csv': /too large.*limit/,
    'latin.csv': /UTF-8/,
    'empty.csv': /empty/,
    'missing.csv': /does not exist/,
  };
  for (const [name, cause] of Object.entries(causes))
    await expect((await windowTitled(app, name)).getByRole('alert')).toHaveText(cause);

  file('missing.csv', 'Now\nhere\n');
  const page = await windowTitled(app, 'missing.csv');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('gridcell')).toHaveText(['here']);
});

test('a selected row that is far out of view can be scrolled to and clicked', async ({ openTable }) => {
  const { page, grid } = await openTable(people(200_000));
  const selected = page.getByRole('row', { selected: true });
  const jumpTo = (share) => grid.evaluate((element, to) => element.scrollTo(0, element.scrollHeight * to), share);
  await jumpTo(0.5);
  await expect(cellsOfRow(page, 5)).toHaveCount(0);
  await page.mouse.click(200, 300);
  const position = Number(await selected.getAttribute('aria-rowindex')) - 1;
  const neighbour = cellsOfRow(page, position + 1).first();

  for (const share of [0, 0.45, 0.52, 0.9, 1]) {
    await jumpTo(share);
    await expect(neighbour).toHaveCount(0);
    await expect(selected).not.toBeInViewport();
    if (share < 0.9) await selected.scrollIntoViewIfNeeded();
    else await selected.getByRole('gridcell').first().click();
    await expect(neighbour).toBeAttached();
    await expect(selected.getByRole('gridcell').first()).toBeInViewport({ ratio: 1 });
    await expect(selected).toHaveAttribute('aria-rowindex', String(position + 1));
  }
});

test('a million rows load behind a progress bar, and the window takes input all along', async ({ launch, file }) => {
  test.slow();
  const app = await launch('workbench', [file('big.csv', people(1_000_000, 'x'.repeat(66)))]);
  const page = await windowTitled(app, 'big.csv');
  const filter = page.getByRole('searchbox', { name: 'Filter' });
  const progress = page.getByRole('progressbar');
  await filter.fill('oslo');
  // The Clear button comes from the model, so the runtime has handled the input while the load is still going on.
  await expect(page.getByRole('button', { name: 'Clear' }).or(progress)).toHaveCount(2);
  await expect(progress).toHaveAttribute('aria-valuenow', /^[1-9]/);
  await expect(page.getByRole('status')).toHaveText('200,000 of 1,000,000 rows', { timeout: 60_000 });
  await filter.fill('');

  const grid = page.getByRole('grid');
  await expect(grid).toHaveAttribute('aria-rowcount', '1000001');
  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  const last = page.getByRole('gridcell', { name: 'Person 1000000' });
  await expect(last).toBeInViewport({ ratio: 1 });
  await last.click();
  await expect(page.getByText('Row 1,000,000')).toBeVisible();

  const { y } = await last.boundingBox();
  await page.mouse.wheel(0, -32 * 1000);
  await expect.poll(async () => (await cellsOfRow(page, 999_000).first().boundingBox()).y).toBe(y);

  await page.getByRole('columnheader', { name: 'Score' }).click();
  await filter.pressSequentially('accra');
  await expect(filter).toHaveValue('accra');
  await expect(page.getByRole('status')).toHaveText('200,000 of 1,000,000 rows', { timeout: 60_000 });
  await expect(cellsOfRow(page, 1).nth(3)).toHaveText('2');
});
