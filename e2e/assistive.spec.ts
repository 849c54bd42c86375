import { ask, atspi, xdotool } from './desktop.ts';
import { expect, test } from './fixtures.ts';
import { openReader } from './reader.ts';

const PRESS = 'node.queryAction().doAction(0)';

test.describe('through AT-SPI', () => {
  test.skip(process.platform !== 'linux', 'AT-SPI is Linux’s.');
  const open = (reopen) => openReader(reopen, ['--force-renderer-accessibility']);

  test('each action reaches its node, whichever has the focus', async ({ reopen }) => {
    const { app, page, set, expectModel } = await open(reopen);
    await set({ parts: ['start', 'name', 'volume', 'details', 'option', 'far', 'table'], name: 'Ada' });
    for (const [role, name, action, model] of [
      ['slider', 'Volume', 'do("increment")', { volume: 6 }],
      ['slider', 'Volume', 'node.set_current_value(2.5)', { volume: 2.5 }],
      ['slider', 'Volume', 'do("decrement")', { volume: 1.5 }],
      ['push button', 'Details', PRESS, { isExpanded: true }],
      ['push button', 'Details', PRESS, { isExpanded: false }],
      ['list box', 'Page', 'node.querySelection().selectChild(0)', { isChosen: true }],
      ['table cell', 'Item 2', 'node.queryComponent().grabFocus()', { selected: 1 }],
      ['table cell', 'Item 3', PRESS, { opened: 2 }],
    ]) {
      await ask(role, name, action);
      await expectModel(model);
    }

    await ask('entry', 'Full name', `[${PRESS}, node.queryText().setCaretOffset(1)]`);
    await expect(page.getByRole('textbox')).toBeFocused();
    await expect(page.getByRole('textbox')).toHaveJSProperty('selectionStart', 1);
    await xdotool('type', 'n');
    await expectModel({ name: 'Anda' });

    const far = page.getByRole('button', { name: 'Far away' });
    await expect(far).not.toBeInViewport();
    await ask('push button', 'Far away', 'node.queryComponent().scrollTo(pyatspi.SCROLL_ANYWHERE)');
    await expect(far).toBeInViewport();

    // This row is below the grid's edge, where a point would find nothing.
    await app.evaluate(({ Menu }) => {
      Menu.prototype.popup = function popup() {
        globalThis.shown = this.items.map(({ label }) => label);
      };
    });
    await ask('table cell', 'Item 8', 'do("showContextMenu")');
    await expect.poll(() => app.evaluate(() => globalThis.shown)).toEqual(['Delete']);
    await expectModel({ selected: 7 });
  });

  test('relations are in the platform’s tree, also from behind a dialog', async ({ reopen }) => {
    const { set } = await open(reopen);
    await set({ parts: ['start', 'key', 'name'] });
    const relations = '[related(pyatspi.RELATION_LABELLED_BY), related(pyatspi.RELATION_DESCRIBED_BY)]';
    expect(await ask('entry', 'Full name', relations)).toEqual([['Full name'], ['As on your passport']]);
    await set({ isAsking: true });
    expect(await ask('push button', 'Send', relations)).toEqual([[], ['As on your passport']]);
    expect(JSON.stringify(await ask('frame', 'Reader', 'dump(node)'))).not.toMatch(/Revoke|Full name/);
  });

  test('a password is typed, filled, pasted and composed, and shows nowhere', async ({ reopen }) => {
    const { app, page, set, expectModel } = await open(reopen);
    await set({ parts: ['password'] });
    const field = page.getByLabel('Password');
    await field.fill('filled');
    await xdotool('type', 'typed');
    await expectModel({ password: 'filledtyped' });
    await app.evaluate(({ clipboard }) => clipboard.writeText('pasted'));
    await xdotool('key', 'ctrl+v');
    await expectModel({ password: 'filledtypedpasted' });
    const session = await page.context().newCDPSession(page);
    for (const text of ['ㄱ', '가'])
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: '간' });
    await expectModel({ password: 'filledtypedpasted간' });
    await expect.poll(() => atspi('password text', 'Password', 'len(text_of(node))')).toBe(18);
    const views = [page.content(), field.inputValue(), page.locator('body').ariaSnapshot()];
    const seen = await Promise.all([...views, atspi('frame', 'Reader', 'dump(node)')]);
    expect(JSON.stringify(seen)).not.toMatch(/filled|typed|pasted|[ㄱ가간]/);
  });
});

test('a slider’s element takes a value from `fill`, and none from the pointer', async ({ reopen }) => {
  const { page, set, expectModel } = await openReader(reopen);
  await set({ parts: ['volume'] });
  const slider = page.getByRole('slider', { name: 'Volume' });
  await slider.fill('8');
  await slider.click({ position: { x: 20, y: 10 } });
  await slider.press('ArrowRight');
  await expectModel({ volume: 9 });
});

test('deleting what has the focus moves it to a neighbour, and scrolling away keeps it', async ({ reopen }) => {
  const { page, set } = await openReader(reopen);
  await set({ parts: ['list', 'table'] });
  const focused = page.locator(':focus');
  await page.getByRole('button', { name: 'Remove pear' }).press('Enter');
  await expect(focused).toHaveText('Remove plum');
  await page.keyboard.press('Enter');
  await expect(focused).toHaveText('Remove fig');

  for (const [key, cell] of [
    ['Tab', 'Item 1'],
    ['ArrowDown', 'Item 2'],
    ['Delete', 'Item 3'],
    ['Control+ArrowDown', 'Item 500'],
    ['Delete', 'Item 499'],
    ['Control+Home', 'Item 1'],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toHaveText(cell);
  }
  await page.getByRole('grid').hover();
  await page.mouse.wheel(0, 3200);
  const distant = page.getByRole('gridcell', { name: 'Item 104' });
  await expect(distant).toBeInViewport();
  await set({ items: ['date'] });
  await expect(page.getByRole('button', { name: 'Remove date' })).toBeVisible();
  await expect(distant).toBeInViewport();
  await expect(focused).toHaveText('Item 1');
});

test('a change does not pull back the focus that a screen reader has left, and a key does', async ({ reopen }) => {
  const { page, set, expectModel } = await openReader(reopen);
  await set({ parts: ['name', 'status'] });
  const field = page.getByRole('textbox');
  await field.click();
  await field.blur();
  await set({ status: 'Saved' });
  await expect(page.getByRole('status')).toHaveText('Saved');
  await expect(field).not.toBeFocused();
  await page.keyboard.press('a');
  await expectModel({ name: 'a' });
});

test('a reorder or a change of theme during typing loses no key', async ({ reopen }) => {
  const { page, set, expectModel, setTheme } = await openReader(reopen);
  const parts = ['start', 'name', 'list', 'table'];
  await set({ parts });
  await page.getByRole('textbox').click();
  const name = 'the quick brown fox jumps over the lazy dog';
  const typing = { isDone: false };
  const typed = page.keyboard.type(name, { delay: 10 }).finally(() => (typing.isDone = true));
  for (let turn = 1; !typing.isDone; turn++) {
    await set({ parts: [...parts.slice(turn % 4), ...parts.slice(0, turn % 4)] });
    await setTheme(turn % 2 ? 'dark' : 'light');
  }
  await typed;
  await expectModel({ name });
});
