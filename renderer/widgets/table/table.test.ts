import { expect, test, vi } from 'vitest';
import { frame, show } from '../../headless.fixture.ts';
import { defineWorker, scroll, table } from '../../index.ts';

const range = (start, end) => Array.from({ length: end - start }, (_, index) => start + index);
const worker = defineWorker(() => ({ rows: ({ start, end }) => range(start, end) }));

async function grid({ count = 1_000_000, columnCount = 3, isAsync = false, scale = 1 } = {}) {
  const cell = vi.fn(String);
  const read = vi.fn((start, end) => (isAsync ? worker.task('rows', { start, end }) : range(start, end)));
  const view = vi.fn(({ selected, sort, widths, rowCount = count }) =>
    table({
      id: 't',
      label: 'Numbers',
      grow: 1,
      autofocus: true,
      columns: range(0, columnCount).map((n) => ({
        id: `c${n}`,
        title: `Column ${n}`,
        width: widths[`c${n}`] ?? 120,
        cell,
      })),
      rows: { count: rowCount, revision: 1, read },
      rowKey: (row) => row,
      selection: { value: selected, onChange: (next) => ({ selected: next }) },
      sort: { value: sort ?? [], onChange: (next) => ({ sort: next }) },
      onResize: (id, width) => ({ widths: { ...widths, [id]: width } }),
      onActivate: (index) => ({ activated: index }),
    }),
  );
  return { ...(await show({ widths: {} }, view, { width: 400, height: 356, scale })), cell, read, view };
}

test('a million rows are a grid of a few dozen, with their totals and positions', async () => {
  const { ui } = await grid();
  expect(ui.node('t')).toMatchObject({ role: 'grid', rowCount: 1_000_001, columnCount: 3 });
  expect(ui.find({ role: 'row' }).length).toBeLessThan(40);
  expect(ui.node('t.4')).toMatchObject({ role: 'row', rowIndex: 6 });
  expect(ui.node('t.4.c1')).toMatchObject({
    role: 'gridcell',
    text: '4',
    columnIndex: 2,
    bounds: { x: 120, y: 164, width: 120, height: 32 },
  });
});

test.each([
  ['ArrowDown ArrowRight', 't.1.c1'],
  ['ArrowUp', 't.header.c0'],
  ['ArrowUp ArrowUp ArrowLeft ArrowDown', 't.0.c0'],
  ['PageDown PageDown', 't.20.c0'],
  ['ArrowDown PageUp', 't.0.c0'],
  ['End', 't.0.c2'],
  ['Ctrl+End', 't.999999.c2'],
  ['Ctrl+End ArrowDown Home', 't.999999.c0'],
  ['Ctrl+End Ctrl+Home', 't.0.c0'],
])('%s moves the focus to %s, in view', async (keys, id) => {
  const { ui } = await grid({ isAsync: true });
  await ui.keys(...keys.split(' '));
  const { id: focused, bounds } = ui.focused();
  expect(focused).toBe(id);
  expect(bounds.y).toBeGreaterThanOrEqual(id.includes('header') ? 0 : 36);
  expect(bounds.y + bounds.height).toBeLessThanOrEqual(356);
});

test('Enter activates a row that has not loaded yet, and so do a double click and an assistive action', async () => {
  const { ui, model } = await grid({ isAsync: true });
  await ui.click('t.2.c1', { clicks: 2 });
  expect(model()).toMatchObject({ selected: 2, activated: 2 });
  await ui.press('t.3.c0');
  expect(model()).toMatchObject({ selected: 3, activated: 3 });
  await ui.keys('Ctrl+End', 'Enter');
  expect(model().activated).toBe(999_999);
});

test('a header goes through ascending, descending and unsorted, by pointer or key', async () => {
  const { ui } = await grid();
  const states = [];
  for (const press of [() => ui.click('t.header.c1'), () => ui.keys('Enter'), () => ui.press('t.header.c1')]) {
    await press();
    states.push(ui.node('t.header.c1').sort);
  }
  expect(states).toEqual(['ascending', 'descending', undefined]);
});

test('a column resizes by drag or key, down to a minimum, without sorting', async () => {
  const { ui, model } = await grid();
  await ui.hover({ x: 120, y: 10 });
  expect(ui.surface.cursor).toBe('col-resize');
  await ui.drag({ x: 120, y: 10 }, { x: 170, y: 10 });
  await ui.keys('Alt+ArrowRight');
  expect(ui.node('t.0.c1').bounds.x).toBe(186);
  await ui.drag({ x: 186, y: 10 }, { x: -50, y: 10 });
  expect(model()).toEqual({ widths: { c0: 48 } });
});

test('the last column shrinks by as much as it is dragged, though that scrolls the table', async () => {
  const { ui, model } = await grid({ columnCount: 8 });
  await ui.keys('End');
  const at = (type, x) => ({ type, x, y: 10, clicks: 1 });
  await ui.input(at('pointer-down', 398), ...[388, 378, 368].map((x) => at('pointer-move', x)), at('pointer-up', 368));
  expect(model().widths).toEqual({ c7: 90 });
});

test('the header stays at the top and follows sideways scrolling', async () => {
  const { ui } = await grid({ columnCount: 8 });
  await ui.wheel('t', { x: 100, y: 5000 });
  expect(ui.node('t.header.c1').bounds).toMatchObject({ x: 20, y: 0 });
  expect(ui.node('t.160.c1').bounds).toMatchObject({ x: 20, y: 156 });
});

test('scrolling runs no view, and reads the cells of each new row once', async () => {
  const { ui, view, cell } = await grid();
  view.mockClear();
  cell.mockClear();
  const { generation } = ui.surface.lastCommit;
  for (let count = 0; count < 64; count++) {
    ui.driver.input({ type: 'wheel', x: 50, y: 100, deltaX: 0, deltaY: 60 });
    await frame(ui);
  }
  expect(view).not.toHaveBeenCalled();
  expect(cell).toHaveBeenCalledTimes(120 * 3);
  expect(ui.surface.lastCommit.generation).toBe(generation);
  await ui.app.clock.advance(100);
  expect(ui.surface.lastCommit.changed.map((node) => node.id)).toContain('t.125');
});

test('the focused row keeps the focus when it scrolls away, and the view does not snap back', async () => {
  const { ui } = await grid({ isAsync: true });
  await ui.click('t.3.c1');
  await ui.wheel('t', { y: 100_000 });
  expect([ui.focused().id, ui.node('t').scroll.offset.y]).toEqual(['t.3.c1', 100_000]);
});

test('the cursor scrolls the containers around the table', async () => {
  const columns = [{ id: 'c', title: 'C', width: 100, cell: String }];
  const props = { id: 't', label: 'T', height: 1000, autofocus: true, columns, rows: range(0, 50), rowKey: String };
  const { ui } = await show({}, ({ value }) =>
    scroll({ height: 200 }, [table({ ...props, selection: { value, onChange: (next) => ({ value: next }) } })]),
  );
  await ui.keys('Ctrl+End');
  expect(ui.focused()).toMatchObject({ id: 't.49.c', bounds: { y: 168 } });
  await ui.keys('Ctrl+Home', 'ArrowUp');
  expect(ui.focused()).toMatchObject({ id: 't.header.c', bounds: { y: 0 } });
});

test('dragging the scrollbar reaches the last row', async () => {
  const { ui } = await grid({ isAsync: true });
  await ui.drag({ x: 394, y: 50 }, { x: 394, y: 999 });
  expect(ui.node('t.999999').bounds.y).toBe(324);
});

test('ten thousand columns render only those near the viewport', async () => {
  const { ui } = await grid({ columnCount: 10_000 });
  await ui.keys('End');
  expect(ui.focused()).toMatchObject({ id: 't.0.c9999', bounds: { x: 280 } });
  expect(ui.find({ role: 'columnheader' }).length).toBeLessThan(40);
});

test('an empty table keeps the focus on its header', async () => {
  const { ui, sent } = await grid({ count: 0 });
  await ui.keys('ArrowDown', 'Ctrl+End', 'PageUp');
  expect([ui.focused().id, sent]).toEqual(['t.header.c2', []]);
});

test('the cursor leaves the header of an empty table when rows arrive', async () => {
  const { ui, set } = await grid({ count: 0 });
  await ui.keys('ArrowDown');
  await set({ rowCount: 5 });
  expect(ui.focused().id).toBe('t.0.c0');
});

test('the keyboard enters the grid at its rows, even after a click on a header', async () => {
  const { ui, model } = await grid();
  await ui.click('t.header.c1');
  await ui.keys('Tab', 'Enter');
  expect(model()).toMatchObject({ activated: 0, sort: [{ direction: 'ascending' }] });
});

test.each([1.25, 1.5])('at scale %d, rows at the end look exactly as rows at the start do', async (scale) => {
  const { ui, cell } = await grid({ scale });
  cell.mockReturnValue('Same');
  const body = async (y) => {
    await ui.wheel({ x: 50, y: 100 }, { y });
    await ui.input({ type: 'pointer-leave' });
    const { data, width } = ui.pixels();
    return range(60, 300).map((line) => data.slice(line * width * 4, (line * width + 300) * 4).join());
  };
  expect(await body(32 * 100)).toEqual(await body(32 * 999_000));
});

async function list(selection) {
  const columns = [{ id: 'c', title: 'C', width: 100, cell: String }];
  const props = { id: 't', label: 'T', grow: 1, autofocus: true, columns, rowKey: String };
  return show({ rows: range(0, 6), ...selection }, ({ rows, value, anchor }) =>
    table({
      ...props,
      rows,
      selection: { value, anchor, multiple: true, onChange: (next, from) => ({ value: next, anchor: from }) },
    }),
  );
}

test.each([
  ['leaves its selection alone', { value: 2 }, { rows: [0, 1, 3, 4, 5] }, 3],
  ['leaves its selection past the end', { value: 5 }, { rows: range(0, 5) }, 4],
  ['selects nothing', { value: 2 }, { rows: [0, 1, 3, 4, 5], value: undefined }, 3],
  ['selects nothing, after the last row', { value: 5 }, { rows: range(0, 5), value: undefined }, 4],
  ['selects nothing, after a range', { value: 3, anchor: 1 }, { rows: [0, 4, 5], value: undefined }, 4],
])('deleting the focused row focuses a neighbour when the model %s', async (_, selection, change, row) => {
  const { ui, set } = await list(selection);
  await set(change);
  expect(ui.focused().id).toBe(`t.${row}.c`);
});

test('a range begins at the cursor once the selected last row is gone', async () => {
  const { ui, set, model } = await list({ value: 5 });
  await set({ rows: range(0, 5), value: undefined });
  await ui.keys('Shift+ArrowUp');
  expect(model()).toMatchObject({ value: 3, anchor: 4 });
});

test('the cursor starts over when other rows replace the selection', async () => {
  const { ui, set } = await list({ value: 4 });
  await set({ rows: [1, 3, 5], value: undefined });
  expect(ui.focused().id).toBe('t.1.c');
});

test('the grid says how many rows a range holds', async () => {
  const { ui } = await list({ value: 0 });
  await ui.keys('Shift+ArrowDown', 'Shift+ArrowDown');
  expect(ui.node('t').value).toBe('3 rows selected');
  await ui.keys('ArrowDown');
  expect(ui.node('t').value).toBeUndefined();
});

test('the focus stays on its cell until the row that it moves to has loaded', async () => {
  const { ui } = await grid({ isAsync: true });
  ui.driver.input({ type: 'key', key: 'End', ctrl: true });
  expect(ui.focused().id).toBe('t.0.c0');
  await ui.app.settle();
  expect(ui.focused().id).toBe('t.999999.c2');
});
