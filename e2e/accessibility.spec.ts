import { violations } from './axe.ts';
import { actThroughDesktop } from './desktop.ts';
import { expect, people, test, titles, windowTitled } from './fixtures.ts';

test('the shadow describes a table window', async ({ openTable }) => {
  const { page } = await openTable('Fruit,Price\nFig,2\nPear,1\n');
  await page.getByRole('gridcell', { name: 'Pear' }).click();
  await expect(page.getByRole('main')).toMatchAriaSnapshot(`
    - main:
      - heading "table.csv" [level=1]
      - searchbox "Filter"
      - button "Open…"
      - grid "table.csv":
        - row "Fruit Price":
          - columnheader "Fruit"
          - columnheader "Price"
        - row "Fig 2":
          - gridcell "Fig"
          - gridcell "2"
        - row "Pear 1" [selected]
      - status: 2 rows
  `);
});

test('the sample has one window, and axe finds nothing in any of Workbench’s windows', async ({ launch }) => {
  const app = await launch('workbench');
  const home = await windowTitled(app, 'Workbench');
  await home.getByRole('button', { name: 'sample' }).dblclick();
  const table = await windowTitled(app, 'Sample orders');
  await table.getByRole('gridcell').first().dblclick();
  const record = await windowTitled(app, 'Record 1 – Sample orders');
  expect(await titles(app)).toEqual(['Record 1 – Sample orders', 'Sample orders', 'Workbench']);
  expect((await Promise.all([home, table, record].map(violations))).flat()).toEqual([]);
});

test('the platform’s accessibility tree has the controls, and their actions change the model once', async ({
  openTable,
}) => {
  test.skip(process.platform !== 'linux', 'The tree is read through AT-SPI.');
  const { app, page } = await openTable(people(50), ['--force-renderer-accessibility']);
  await expect.poll(() => actThroughDesktop('column header', 'Score')).toBe('36');
  await expect(page.getByRole('columnheader', { name: 'Score' })).toHaveAttribute('aria-sort', 'ascending');
  await expect.poll(() => actThroughDesktop('table cell', 'Person 1')).toBe('32');
  await windowTitled(app, 'Record 1 – table.csv');
});

test('the filter takes a composition once, and its element follows the caret through typing, cut, paste and undo', async ({
  openTable,
}) => {
  const { page } = await openTable('Word\n가나\n다라\n');
  const filter = page.getByRole('searchbox');
  await filter.click();
  const session = await page.context().newCDPSession(page);
  for (const text of ['ㄱ', '가', '간'])
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: '가' });
  await expect(filter).toHaveValue('가');
  await expect(filter).toBeFocused();
  await expect(page.getByRole('gridcell')).toHaveText(['가나']);

  await filter.clear();
  await filter.pressSequentially('one two');
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft', 'ControlOrMeta+x', 'Home', 'ControlOrMeta+v', '-'])
    await filter.press(key);
  await expect(filter).toHaveValue('wo-one t');
  await filter.press('ControlOrMeta+z');
  await expect(filter).toHaveValue('woone t');
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(filter).toHaveValue('');
  await expect(filter).toBeFocused();
});
