import { expect, test, vi } from 'vitest';
import { contains } from '../../shared/geometry.ts';
import { show } from '../headless.fixture.ts';
import {
  column,
  defineWorker,
  FindQuery,
  listBox,
  table,
  text,
  textArea,
  TextDocument,
  virtualList,
} from '../index.ts';
import { count, COUNT, countsAfter, FIELD, find, painted } from './find.fixture.ts';

const area = ({ doc }) =>
  textArea({ id: 'area', label: 'Area', grow: 1, value: doc, onChange: (change) => ({ doc: doc.apply(change) }) });

/** Sets the query without waiting for the search. */
const startFinding = (ui, text) =>
  ui.performSemanticsAction({ node: { id: FIELD }, generation: 'latest', action: { type: 'set-text', text } });

test('a 10 MB text area is searched whole, and Escape selects the match', async () => {
  const hay = 'the quick brown fox jumps over the dog.\n'.repeat(125_000);
  const { ui } = await show({ doc: TextDocument.from(`${hay}Néedle${hay}needle`) }, area);
  expect(await find(ui, 'needle')).toBe('1 of 2');
  expect(painted(ui, 'currentMatch')).toBeDefined();
  for (const expected of ['2 of 2', '1 of 2']) {
    expect(await countsAfter(ui, 'Enter')).toEqual([expected]);
    expect(painted(ui, 'currentMatch')).toBeDefined();
  }
  await ui.keys('Escape');
  expect([ui.focused().id, ui.driver.runtime.selectedText()]).toEqual(['area', 'Néedle']);
  expect(await find(ui, 'fox')).toBe('125,001 of 250,000');
});

test('a text area’s search starts at the caret, follows typing, and F3 passes the selected match', async () => {
  const { ui } = await show({ doc: TextDocument.from('\n\n\n\nab ab ab') }, area);
  await ui.click('area');
  await ui.act('area', { type: 'set-selection', anchor: 6, head: 6 });
  expect(await find(ui, 'ab')).toBe('2 of 3');
  await ui.keys('Escape', 'F3');
  expect(count(ui)).toBe('3 of 3');
  await ui.click('area');
  await ui.type(' ab');
  expect(count(ui)).toBe('3 of 4');
});

const COLUMNS = [
  { id: 'name', title: 'Name', width: 1200, cell: (row) => `Person ${row}` },
  { id: 'city', title: 'City', width: 200, cell: (row) => (row % 250_000 === 249_999 ? 'Zürich' : 'Oslo') },
];
const grid = ({ rows, selected }) =>
  table({
    id: 'grid',
    label: 'People',
    grow: 1,
    columns: COLUMNS,
    rows,
    rowKey: (row) => row,
    selection: { value: selected, onChange: (next) => ({ selected: next }) },
  });
const range = (start, end) => Array.from({ length: end - start }, (_, offset) => start + offset);
const isOn = (ui, id) => contains(ui.node(id).bounds, painted(ui, 'currentMatch'));

test('a million rows are counted a slice at a time, and closing the bar stops that', async () => {
  const { ui } = await show({ rows: range(0, 1_000_000) }, grid);
  await ui.keys('Mod+F');
  await startFinding(ui, 'oslo');
  const seen = new Set();
  await ui.app.waitFor(() => /\d\+$/.test(count(ui)) && seen.add(count(ui)).size === 3);
  expect(ui.node(COUNT).role).toBe('text');
  await ui.keys('Enter', 'Escape');
  expect([ui.driver.hasRunningTasks, painted(ui, 'match')]).toEqual([false, undefined]);
});

test('a table reveals a far cell, and Escape puts its cursor there', async () => {
  const { ui, set } = await show({ rows: range(200_000, 260_000) }, grid);
  expect(await find(ui, 'zurich')).toBe('1 of 1');
  expect(isOn(ui, 'grid.249999.city')).toBe(true);
  await ui.keys('Escape');
  expect(ui.focused().id).toBe('grid.249999.city');
  expect(await find(ui, 'city')).toBe('1 of 1');
  expect(isOn(ui, 'grid.header.city')).toBe(true);
  await ui.fill(FIELD, 'oslo');
  await set({ rows: range(0, 5) });
  expect(count(ui)).toMatch(/ of 5$/);
});

test('a mirrored table marks the same letters, wherever the cell has gone', async () => {
  const { ui, set } = await show({ rows: [249_999], dir: 'ltr' }, (model) =>
    column({ grow: 1, dir: model.dir, paddingTop: 60 }, [grid(model)]),
  );
  const spans = async () => {
    const boxes = [];
    for (const query of ['zu', 'ich']) boxes.push(await find(ui, query).then(() => painted(ui, 'currentMatch')));
    expect(isOn(ui, 'grid.249999.city')).toBe(true);
    return boxes[1].x - boxes[0].x;
  };
  const apart = await spans();
  await set({ dir: 'rtl' });
  expect(Math.abs((await spans()) - apart)).toBeLessThanOrEqual(1);
});

test.each([
  ['reads every page of a source', false, 5000],
  ['reads only near the match of a source that counts', true, 1_000_000],
])('Find %s', async (_, counts, total) => {
  const first = 250_000 - 4000;
  const read = vi.fn(({ start, end }) => range(first + start, first + end));
  const worker = defineWorker(() => ({
    read,
    count: ({ query, start, end }) =>
      range(first + start, first + end).filter((row) => row % 250_000 === 249_999).length *
      new FindQuery(query).rangesIn('Zürich').length,
  }));
  const rows = {
    count: total,
    revision: 1,
    read: (start, end) => worker.task('read', { start, end }),
    countMatches: counts ? (query, start, end) => worker.task('count', { query, start, end }) : undefined,
  };
  const { ui } = await show({ rows }, grid);
  expect(await find(ui, 'zurich')).toBe(counts ? '1 of 4' : '1 of 1');
  expect(isOn(ui, 'grid.249999.city')).toBe(true);
  await ui.keys('Shift+Enter');
  expect(isOn(ui, counts ? 'grid.999999.city' : 'grid.249999.city')).toBe(true);
  expect(read.mock.calls.length).toBeLessThan(100);
  expect(read.mock.calls.every(([{ start, end }]) => end - start <= 100)).toBe(true);
});

test('a table that changes on every turn is still counted to its end', async () => {
  const rows = range(200_000, 250_000);
  const { ui } = await show({ rows }, grid);
  await ui.keys('Mod+F');
  await startFinding(ui, 'oslo');
  await ui.app.waitFor(
    () => {
      ui.driver.runtime.send({ rows: [...rows] });
      return count(ui) === '1 of 49,999';
    },
    undefined,
    { timeout: 50_000 },
  );
  expect(isOn(ui, 'grid.200000.city')).toBe(true);
});

const WORDS = Array.from({ length: 3 }, (_, index) => `word ${index}`);
const LIST = { id: 'l', label: 'L', grow: 1, itemKey: String, itemText: String };
const wordTable = (value, cells = false) =>
  table({
    id: 'l',
    label: 'L',
    grow: 1,
    rows: WORDS,
    rowKey: String,
    autofocus: true,
    columns: [{ id: 'w', title: 'W', width: 100, cell: String }],
    selection: { value, cells, onChange: (next) => ({ value: next }) },
  });

test.each([
  ['table', ({ value }) => wordTable(value)],
  [
    'list box',
    ({ value }) => listBox({ ...LIST, items: WORDS, selection: { value, onChange: (next) => ({ value: next }) } }),
  ],
])('in a %s, F3 goes on from the match that the bar closed on', async (_, view) => {
  const { ui } = await show({}, view);
  await find(ui, 'word');
  expect(await countsAfter(ui, 'Enter')).toEqual(['2 of 3']);
  await ui.keys('Escape', 'F3');
  expect(count(ui)).toBe('3 of 3');
});

test('the cell under the cursor does not replace the query', async () => {
  const { ui } = await show({ value: 0 }, ({ value }) => wordTable(value, true));
  await ui.keys('Mod+F');
  expect(ui.node(FIELD).value).toBe('');
});

test('a search for a word that is selected far down a list starts in view', async () => {
  const items = Array.from({ length: 900 }, (_, index) => index);
  const renderItem = (index) => text({ id: `n${index}`, alignSelf: 'start' }, 'word');
  const { ui } = await show({}, () =>
    virtualList({ ...LIST, items, itemText: () => 'word', renderItem, scrollTo: { key: '500', align: 'start' } }),
  );
  await ui.click('n500', { clicks: 2 });
  await ui.keys('Mod+F');
  expect(count(ui)).toBe('501 of 900');
});
