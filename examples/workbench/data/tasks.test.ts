import { expect, it } from 'vitest';
import { contextFor, FILE, open } from './tasks.fixture.ts';
import { createTasks } from './tasks.ts';

const numbered = (count) => `id,name\n${Array.from({ length: count }, (_, index) => `${index},n${index}`).join('\n')}`;

it('reports rising progress up to 1, at most a hundred times', async () => {
  const reports = [];
  await open(`a,b\n${`${'x'.repeat(999)},1\n`.repeat(20_000)}`, { progress: (share) => reports.push(share) });
  expect(reports).toEqual([...new Set(reports)].sort((a, b) => a - b));
  expect(reports.at(-1)).toBe(1);
  expect(reports.length).toBeGreaterThan(50);
  expect(reports.length).toBeLessThanOrEqual(100);
});

it('still serves a selection after many later ones', async () => {
  const { select, tasks, context, cellsOf } = await open(numbered(500));
  const shown = await tasks.query({ filter: 'n4', sort: [{ column: 0, descending: true }] }, context);
  const before = await cellsOf(shown.id);
  for (let index = 0; index < 50; index++) await select({ filter: String(index) });
  expect(await cellsOf(shown.id)).toEqual(before);
});

it('has no rows for a selection from an earlier load', async () => {
  const { all, tasks, context, cellsOf } = await open(numbered(5));
  await tasks.load({ file: FILE }, context);
  expect(await cellsOf(all.id)).toEqual([]);
  expect(await tasks.record({ selection: all.id, index: 0 }, context)).toBeUndefined();
});

it('gives the right answer after a query was cancelled at any point', async () => {
  const { tasks, context } = await open(numbered(3000));
  const query = { filter: 'n', sort: [{ column: 1, descending: true }] };
  let cancellations = 0;
  for (let done = false; !done;) {
    let left = cancellations;
    const pause = async () => (left-- > 0 ? undefined : Promise.reject(new Error('Cancelled')));
    done = await tasks.query(query, { ...context, pause }).then(Boolean, () => ++cancellations < 0);
  }
  expect(cancellations).toBeGreaterThan(10);
  expect(await tasks.query(query, context)).toMatchObject({ count: 3000, head: { 0: { number: 3000 } } });
});

it('cuts a giant cell for the grid and gives it whole in a record', async () => {
  const giant = '😀'.repeat(100_000);
  const { all, tasks, context } = await open(`a,b\n1,${giant}`);
  expect(all.head[0].cells[1]).toBe(`${'😀'.repeat(999)}…`);
  expect(await tasks.record({ selection: all.id, index: 0 }, context)).toEqual({ number: 1, cells: ['1', giant] });
});

it('sizes columns by their usual long cells, with capitals and CJK wider', async () => {
  const rows = `${'a,a,a\n'.repeat(2000)}${'aaaa,AAAA,東京都庁\n'.repeat(2000)}${'a'.repeat(500)},a,a`;
  const { columns } = await open(`x,y,z\n${rows}`);
  expect(columns.map(({ typicalLength }) => typicalLength)).toEqual([4, 5, 8]);
});

it('opens the same 25,000 sample orders every time', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => createTasks().load({}, contextFor(''))));
  expect([first.all.count, first.columns.length]).toEqual([25_000, 12]);
  expect(first.all.head).toEqual(second.all.head);
  expect(first.columns.filter(({ kind }) => kind === 'number').map(({ name }) => name)).toEqual([
    'Quantity',
    'Price',
    'Total',
  ]);
});
