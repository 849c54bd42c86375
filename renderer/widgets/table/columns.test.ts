import { expect, test, vi } from 'vitest';
import { colorAt, frame, show } from '../../headless.fixture.ts';
import { button, column, table, text } from '../../index.ts';
import { columnsOf, openTable, range } from './table.fixture.ts';

function arranged(extras = {}, more = {}, options = {}) {
  const columns = columnsOf('abcdefgh', extras);
  return openTable(
    { arrangement: {}, sort: [] },
    ({ arrangement, sort }) => ({
      columns,
      arrangement: { value: arrangement, onChange: (next) => ({ arrangement: next }) },
      sort: { value: sort, multiple: true, onChange: (next) => ({ sort: next }) },
      ...more,
    }),
    options,
  );
}

const titles = (ui) =>
  ui
    .find({ role: 'columnheader' })
    .map((node) => node.text)
    .join('');

const red = (_, box) => [{ type: 'rect', ...box, color: '#ff0000' }];

test.each([
  ['ltr', 150, 0, 50],
  ['rtl', -150, 300, 250],
])(
  'in %s a pinned column stays in view, for the eye, the tree and the pointer',
  async (dir, by, pinnedX, scrolledX) => {
    const { ui } = await arranged({ c: { pinned: true, paint: red } }, { dir });
    await ui.wheel('t', { x: by, y: 320 });
    expect(titles(ui)).toBe('CABDEFGH');
    expect(['t.header.c', 't.12.c', 't.12.b'].map((id) => ui.node(id).bounds.x)).toEqual([pinnedX, pinnedX, scrolledX]);
    expect(colorAt(ui.pixels(), pinnedX + 50, 116)).toBe('#ff0000');
    await ui.click({ x: pinnedX + 80, y: 116 });
    expect(ui.focused().id).toBe('t.12.c');
    expect(Math.abs(ui.node('t.12.b').bounds.x - pinnedX)).toBe(50);
  },
);

test('the cursor never ends under the pinned columns', async () => {
  const { ui } = await arranged({ a: { pinned: true } });
  await ui.keys('End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  expect(ui.focused()).toMatchObject({ id: 't.0.e', bounds: { x: 100 } });
  await ui.click('t.1.b');
  expect(ui.focused().id).toBe('t.1.b');
});

test('pinned columns that would fill the viewport scroll with the rest', async () => {
  const { ui } = await arranged(Object.fromEntries(Array.from('abcde', (id) => [id, { pinned: true }])));
  await ui.keys('End');
  expect(['t.0.c', 't.0.h'].map((id) => ui.node(id).bounds.x)).toEqual([200, 300]);
});

test('scrolling with pinned, painted and view cells renders each new row once, and publishes nothing', async () => {
  const [paint, view] = [vi.fn(red), vi.fn(() => text({}, 'x'))];
  const { ui } = await arranged({ a: { pinned: true, paint }, b: { view } }, { rows: range(0, 10_000) });
  for (const each of [paint, view]) each.mockClear();
  const { generation } = ui.surface.lastCommit;
  for (let count = 0; count < 32; count++) {
    ui.driver.input({ type: 'wheel', x: 50, y: 100, deltaX: 4, deltaY: 64 });
    await frame(ui);
  }
  expect([paint.mock.calls.length, view.mock.calls.length]).toEqual([64, 64]);
  expect(ui.surface.lastCommit.generation).toBe(generation);
});

test('Shift adds a key to the sort, and a plain press starts over', async () => {
  const { ui, model } = await arranged();
  const keys = () => model().sort.map((key) => `${key.column} ${key.direction}`);
  await ui.click('t.header.b');
  await ui.click('t.header.a', { shift: true });
  await ui.keys('Shift+Enter');
  expect(keys()).toEqual(['b ascending', 'a descending']);
  expect(ui.node('t.header.a')).toMatchObject({ sort: 'descending', description: 'Sort key 2 of 2' });
  await ui.click('t.header.b');
  expect(keys()).toEqual(['b descending']);
});

test('a column that is not sortable leaves the sort alone, and offers no press', async () => {
  const { ui, model } = await arranged({ b: { sortable: false } });
  await ui.click('t.header.a');
  await ui.click('t.header.b');
  await ui.keys('Enter');
  expect(model().sort).toEqual([{ column: 'a', direction: 'ascending' }]);
  expect(ui.node('t.header.b').actions).not.toContain('activate');
});

test('a column moves by drag or key without sorting, and the cursor goes with it', async () => {
  const { ui, model } = await arranged({ a: { pinned: true } });
  await ui.drag('t.header.b', 't.header.d');
  expect(titles(ui)).toBe('ACDBEFGH');
  await ui.keys('Shift+ArrowRight', 'Shift+ArrowRight');
  await ui.app.advance(1);
  expect(titles(ui)).toBe('ACDEFBGH');
  expect(ui.focused()).toMatchObject({ id: 't.header.b', bounds: { x: 300 } });
  await ui.drag('t.header.b', 't.header.a');
  expect([titles(ui), model().arrangement.pinned, model().sort]).toEqual(['BACDEFGH', ['a', 'b'], []]);
});

test.each([
  ['Alt+Down', (ui) => ui.keys('ArrowUp', 'ArrowRight', 'Alt+ArrowDown')],
  ['the menu key', (ui) => ui.keys('ArrowUp', 'ArrowRight', 'Shift+F10')],
  ['its button', (ui) => ui.click({ x: 184, y: 18 })],
  ['a secondary click', (ui) => ui.input({ type: 'context-menu', at: { x: 150, y: 18 } })],
  ['an assistive action', (ui) => ui.act('t.header.b', { type: 'show-menu' })],
])('%s opens a column’s menu, and Escape goes back to its header', async (_, open) => {
  const { ui } = await arranged();
  await open(ui);
  expect([ui.node('t.menu').label, ui.focused().id, await ui.audit()]).toEqual(['B column', 't.menu.pin', []]);
  await ui.keys('Escape');
  expect([ui.find({ role: 'menu' }), ui.focused().id]).toEqual([[], 't.header.b']);
});

test('the menu pins, hides and shows columns', async () => {
  const { ui } = await arranged({ h: { hidden: true } });
  await ui.keys('ArrowUp', 'ArrowRight', 'Alt+ArrowDown', 'Enter');
  expect([titles(ui), ui.focused().id]).toEqual(['BACDEFG', 't.header.b']);
  await ui.keys('Alt+ArrowDown');
  await ui.click('t.menu.hide');
  expect([titles(ui), ui.node('t').columnCount]).toEqual(['ACDEFG', 6]);
  await ui.keys('Alt+ArrowDown', 'End', ' ');
  expect(titles(ui)).toBe('BACDEFGH');
});

test('controls in cells are out of the Tab order, and Enter and Escape go in and out', async () => {
  const view = (row) => button({ id: `open.${row}`, label: 'Open', height: 24, onPress: { opened: row } });
  const columns = columnsOf('abc', { b: { view, interactive: true } });
  const props = { id: 't', label: 'T', grow: 1, autofocus: true, columns, rows: range(0, 500), rowKey: String };
  const { ui, model } = await show({}, ({ value }) =>
    column({ grow: 1 }, [
      table({ ...props, selection: { value, onChange: (next) => ({ value: next }) } }),
      button({ id: 'after', label: 'After', onPress: {} }),
    ]),
  );
  const after = async (...keys) => ui.keys(...keys).then(() => ui.focused().id);
  expect(ui.node('t.1').children.map(({ name }) => name)).toEqual(['a1', 'Open', 'c1']);
  expect([await after('Tab'), await after('Shift+Tab')]).toEqual(['after', 't.0.a']);
  expect([await after('ArrowDown', 'ArrowRight', 'Enter', 'Enter'), await after('Escape')]).toEqual([
    'open.1',
    't.1.b',
  ]);
  expect(model().opened).toBe(1);
  await ui.click('open.3');
  await ui.wheel('t', { y: 5000 });
  expect([model().opened, ui.focused().id]).toEqual([3, 't.1.b']);
});

test.each([1, 1.25])(
  'at scale %d, pinned columns that were scrolled and repainted look as fresh ones do',
  async (scale) => {
    const open = () =>
      arranged({ a: { pinned: true }, b: { pinned: true, view: (row) => text({}, `v${row}`) } }, {}, { scale });
    const [edited, fresh] = [await open(), await open()];
    for (const row of [2, 6, 12]) {
      await edited.ui.click(`t.${row}.a`);
      await edited.ui.wheel('t', { x: 40, y: 100 });
      edited.ui.pixels();
    }
    await edited.ui.input({ type: 'pointer-leave' });
    await fresh.set({ value: 12 });
    await fresh.ui.wheel('t', edited.ui.node('t').scroll.offset);
    await fresh.ui.input({ type: 'pointer-leave' });
    expect(Buffer.compare(await edited.ui.screenshot(), await fresh.ui.screenshot())).toBe(0);
  },
);

test('the cells of a row header have that role, and the cursor starts after them', async () => {
  const { ui } = await openTable({}, () => ({ columns: columnsOf('abc', { a: { rowHeader: true } }) }));
  expect(ui.node('t.3.a')).toMatchObject({ role: 'rowheader', name: 'a3' });
  expect(ui.focused().id).toBe('t.0.b');
  expect(await ui.audit()).toEqual([]);
});

test('a style gives one cell the colour and the alignment of its text', async () => {
  const pixelsOf = async (a) => (await openTable({}, () => ({ columns: columnsOf('a', { a }) }))).ui.screenshot();
  const titleless = { title: '' };
  const aligned = await pixelsOf({ ...titleless, align: 'end' });
  expect(aligned.equals(await pixelsOf({ ...titleless, style: () => ({ align: 'end' }) }))).toBe(true);
  expect(aligned.equals(await pixelsOf(titleless))).toBe(false);

  const style = (row) => (row === 2 ? { color: '#dddddd' } : undefined);
  const { ui } = await openTable({}, () => ({ columns: columnsOf('a', { a: { style } }) }));
  expect(await ui.audit()).toMatchObject([{ rule: 'low-contrast', id: 't.2.a' }]);
});

test.each([true, false])('with gridLines %s, that is whether a line divides two cells', async (gridLines) => {
  const pixels = (await openTable({}, () => ({ gridLines }))).ui.pixels();
  expect(colorAt(pixels, 199, 120) !== colorAt(pixels, 197, 120)).toBe(gridLines);
});
