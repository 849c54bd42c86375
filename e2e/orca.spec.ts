import { expect, people, windowTitled } from './fixtures.ts';
import { test } from './orca.ts';
import { openReader } from './reader.ts';
import { countWindowsOnceSpareIsDue } from './windows.ts';

test.skip(process.platform !== 'linux', 'Orca runs on Linux.');

/** What Orca says as a window opens. It announces the page's loading first, if it has met the page by then. */
const opening = ({ source }) =>
  new RegExp(String.raw`^(Loading\. Please wait\. )?(Finished loading\S*( \S+\.)? )?${source}`);

test.describe(() => {
  test.use({ spare: true });

  test('Orca reads Workbench’s home and its settings', async ({ orca, launch }) => {
    const app = await launch('workbench');
    await orca.says(
      opening(/Workbench frame\..*Recent files heading level 2 Files that you open will be listed here\.$/),
    );
    // Orca would say that a spare is loading.
    expect(await countWindowsOnceSpareIsDue(app)).toBe(1);
    await orca.press('Tab', 'New note push button.');
    await orca.press('Tab', 'Try the sample push button.');
    await orca.press('Tab', 'Settings push button.');
    await orca.press('Return', opening(/Settings frame\./));
    await orca.catchesUp('System');
    await orca.press(
      'Tab',
      /Align numbers to the right switch on\. Digits line up in columns that hold only numbers\.$/,
    );
    await orca.press('space', 'off');
    await orca.press('shift+Tab', 'Theme panel. System. selected radio button');
    // In browse mode the arrows only read, and Space must choose what was read last.
    await orca.press('Right', 'Light. not selected radio button');
    await orca.press('space', 'selected');
  });
});

test('Orca follows the cursor through a grid, to rows that start off screen', async ({ orca, openTable }) => {
  const { page } = await openTable(people(5000, 'none'));
  await orca.says(opening(/table\.csv frame\.(?=.*table with 5001 rows 5 columns)(?=.*Focus mode)/));
  await orca.press('Down', /2\. row 3\.$/);
  await orca.press('Right', 'Name column header Person 2. column 2.');
  const pageRows = await page.getByRole('grid').evaluate((grid) => Math.floor((grid.clientHeight - 36) / 32));
  for (const row of [2 + pageRows, 2 + 2 * pageRows]) await orca.press('Next', `Person ${row}. row ${row + 1}.`);
  await orca.press('Down', `Person ${3 + 2 * pageRows}. row ${4 + 2 * pageRows}.`);
  await orca.press('ctrl+End', 'Notes column header none. row 5001 column 5.');
  await orca.press('shift+Up', 'none. row 5000. 2 rows selected');
  await orca.press('ctrl+Home', 'Id column header 1. row 2 column 1.');
  await orca.press('Up', 'Id column header.');
  await orca.press('Return', /Id\. sorted ascending$/);
  await orca.press('shift+Tab', 'leaving table. Open… push button. Browse mode');
  await orca.press('shift+Tab', 'Filter entry. Focus mode');
  await orca.press('7', '2,405 of 5,000 rows');
});

test('Orca reads a chart point by point', async ({ orca, openTable }) => {
  await openTable('Fruit,Price\napple,1\npear,20\napple,3\nplum,2\n');
  await orca.says(/table\.csv frame\..*Focus mode/);
  await orca.press('ctrl+shift+c', /Chart – table\.csv frame\./);
  // Orca may say only the title of a window that it switches to, so the focus leaves the first point and comes back.
  await orca.catchesUp('pear: 20, 1 row');
  await orca.press('Tab', /Group by/);
  await orca.press('shift+Tab', /pear: 20, 1 row/);
  await orca.press('Down', /apple: 4, 2 rows/);
  await orca.press('End', /plum: 2, 1 row/);
});

test('Orca presents a dialog, and says each change to a live region once', async ({ orca, launch }) => {
  const { page, set, setTheme } = await openReader(launch);
  await orca.says(opening(/Reader frame\..*Page has 1 landmark\. Start push button$/));
  const parts = ['start', 'key', 'name', 'status', 'alert', 'note', 'log'];
  for (const [changes, speech] of [
    [{ parts, status: 'Saved' }, 'Saved'],
    [{ status: 'Sent' }, 'Sent'],
    [{ alert: 'Disk full' }, 'Disk full'],
    [{ note: 'one' }, 'Note: one'],
    [{ note: 'two' }, 'two'],
    [{ log: ['a1', 'a2', 'a3', 'a4'] }, 'a1 a2 a3 a4'],
    [{ log: ['a1', 'a2', 'a3', 'a4', 'a5'] }, 'a5'],
  ]) {
    await set(changes);
    await orca.says(speech);
  }
  await expect(page.getByText('a5')).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveText('Disk full');

  // Announcements keep their order, so a repeat would come before the next.
  await set({ parts: [...parts.slice(3).reverse(), ...parts.slice(0, 3)] });
  await setTheme('dark');
  await page.getByRole('log').evaluate((log) => log.scrollBy(0, 30));
  await set({ status: 'Moved' });
  await orca.says('Moved');

  await orca.press('Return', 'Send the form? dialog It cannot be recalled. Cancel push button.');
  await orca.press('Tab', 'Send push button. As on your passport.');
  await set({ status: 'Behind' });
  await orca.says('Behind');
  await orca.press('Escape', 'Start push button.');
  await set({ status: 'Closed' });
  await orca.says('Closed');

  await orca.press('Tab', 'Revoke sk-abcdefghijklmnopqrstuvwx push button.');
  await orca.press('Tab', 'Full name entry. As on your passport. Focus mode');
  await set({ isAsking: true, isUrgent: true });
  await orca.says(/Send the form\?.*It cannot be recalled\..*Cancel push button\. Browse mode$/);
  await orca.press('Escape', /Full name entry\./);
});

test('Orca hears a cell that can be typed into as a cell', async ({ orca, launch }) => {
  const page = await windowTitled(await launch('gallery'), 'Gallery');
  await page.getByTestId('nav.table-editing').click();
  await page.getByTestId('parts.P-101.code').focus();
  await orca.says(/P-101.*Focus mode/);
  await orca.press('Right', 'Item column header Bolt. column 2.');
  await orca.press('Down', 'Bracket. row 3.');
  await orca.press('Left', 'Code column header P-102. column 1.');
  await orca.press('shift+Right', 'Item column header Bracket. column 2. 1 by 2 cells selected');
  await orca.press('x', 'Item entry x.');
  await orca.press('Return', 'Cable. row 4.');
});

test('Orca says whether a row of a tree is open', async ({ orca, launch }) => {
  const page = await windowTitled(await launch('gallery'), 'Gallery');
  await page.getByTestId('nav.table-tree').click();
  await page.getByTestId('files.assets.name').focus();
  await orca.says(/Focus mode$/);
  await orca.press('Down', 'source expanded. row 3.');
  await orca.press('Left', 'collapsed.');
});
