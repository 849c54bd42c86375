import { expect, test, vi } from 'vitest';
import { tableTreeRows } from '../../index.ts';
import { openTable, range, worker } from './table.fixture.ts';

test.each([
  ['inserts above', range(-300, 200)],
  ['removals above', range(30, 200)],
  ['inserts below', range(0, 900)],
  ['the removal of the first row in view', range(0, 200).filter((row) => row !== 100)],
])('the rows in view and the selection stay through %s', async (_, next) => {
  const { ui, set } = await openTable({ rows: range(0, 200) }, ({ rows }) => ({
    rows,
    selection: { by: 'key', multiple: true },
  }));
  await ui.wheel('t', { y: 3210 });
  await ui.click('t.103.a');
  await ui.keys('Shift+ArrowDown');
  const { bounds } = ui.focused();
  await set({ rows: next });
  expect(ui.focused()).toMatchObject({ id: 't.104.a', bounds });
  expect(ui.find({ selected: true }).map(({ id }) => id)).toEqual(['t.103', 't.104']);
  await ui.wheel('t', { y: 10 });
  await set({ other: 1 });
  expect(ui.focused().bounds.y).toBe(bounds.y - 10);
});

test.each([
  ['at its top shows what arrives', 0, range(-5, 200)],
  ['does not chase rows that are reordered', 640, range(0, 200).toReversed()],
])('a table %s', async (_, y, next) => {
  const { ui, set } = await openTable({ rows: range(0, 200) }, ({ rows }) => ({ rows }));
  await ui.wheel('t', { y });
  await set({ rows: next });
  expect(ui.node('t').scroll.offset.y).toBe(y);
});

test('an insert into a long array reads the keys of few rows', async () => {
  const rowKey = vi.fn((row) => row);
  const { ui, set } = await openTable({ rows: range(0, 100_000), value: 50_000 }, ({ rows }) => ({
    rows,
    rowKey,
    selection: { by: 'key' },
  }));
  await ui.wheel('t', { y: 1_600_000 });
  rowKey.mockClear();
  await set({ rows: range(-3, 100_000) });
  expect(rowKey.mock.calls.length).toBeLessThan(300);
});

test('a source that follows its rows keeps them in place, and shown while it loads again', async () => {
  const { ui, set } = await openTable({ shift: 0 }, ({ shift }) => ({
    rows: {
      count: 5000 + shift,
      revision: shift,
      read: (start, end) => worker.task('rows', { start, end, shift }),
      follow: (index, revision) => index + shift - revision,
    },
  }));
  await ui.wheel('t', { y: 32_000 });
  await ui.click('t.1003.a');
  const { bounds, key } = ui.focused();
  const loaded = set({ shift: 250, value: 1253 });
  ui.driver.flush();
  expect(ui.focused()).toMatchObject({ bounds, key });
  expect(ui.node('t.1005.a').visible).toBe(true);
  await loaded;
  expect(ui.focused()).toMatchObject({ bounds, key });
});

const CHILDREN = { 1: [11, 12], 12: [121], 2: [21] };

const openTree = () =>
  openTable({ open: [] }, ({ open }) => ({
    columns: ['a', 'b'].map((id) => ({ id, title: id, width: 150, cell: ({ item }) => `${item}` })),
    rows: tableTreeRows(
      [1, 2, 3],
      (item) => CHILDREN[item],
      (item) => open.includes(item),
    ),
    rowKey: ({ item }) => item,
    selection: { by: 'key' },
    tree: {
      placeOf: (row) => row,
      onToggle: ({ item }, expanded) => ({ open: expanded ? [...open, item] : open.filter((each) => each !== item) }),
    },
  }));

test.each([
  ['ArrowRight', [1], 't.1.a'],
  ['ArrowRight ArrowRight', [1], 't.1.b'],
  ['ArrowRight ArrowRight ArrowLeft ArrowLeft', [], 't.1.a'],
  ['ArrowRight ArrowDown ArrowRight', [1], 't.11.b'],
  ['ArrowRight ArrowDown ArrowDown ArrowRight ArrowDown ArrowLeft', [1, 12], 't.12.a'],
  ['ArrowRight ArrowDown ArrowDown ArrowLeft', [1], 't.1.a'],
  ['ArrowDown ArrowLeft', [], 't.2.a'],
])('in a tree, %s opens %j and ends at %s', async (keys, open, id) => {
  const { ui, model } = await openTree();
  await ui.keys(...keys.split(' '));
  expect([model().open, ui.focused().id]).toEqual([open, id]);
});

test('a tree’s row opens by its chevron or an action, and says where it stands', async () => {
  const { ui, model } = await openTree();
  await ui.click({ x: 20, y: 52 });
  await ui.act('t.12', { type: 'expand' });
  expect(ui.node('t').role).toBe('treegrid');
  expect(ui.node('t.12')).toMatchObject({ level: 2, position: 2, setSize: 2 });
  expect(ui.node('t.12.a').expanded).toBe(true);
  await ui.act('t.1.a', { type: 'collapse' });
  await ui.click('t.2.a');
  expect(model().open).toEqual([12]);
});

test('an empty table draws its note and is described by it, until it has rows', async () => {
  const { ui, set } = await openTable({ rows: [] }, ({ rows }) => ({ rows, emptyText: 'No orders' }));
  const plain = await openTable({}, () => ({ rows: [] }));
  expect((await ui.screenshot()).equals(await plain.ui.screenshot())).toBe(false);
  expect(ui.node('t')).toMatchObject({ description: 'No orders' });
  await set({ rows: [1] });
  expect(ui.node('t').description).toBeUndefined();
});
