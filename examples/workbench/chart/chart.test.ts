import { launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from '../app.ts';
import { Table } from '../data/table.ts';
import { programs } from '../programs.ts';
import { numberBins, timeBins } from './bins.ts';
import { Dataset } from './dataset.ts';
import { ticksAround } from './ticks.ts';

const SALES = 'Fruit,Price\napple,1\npear,20\napple,3\nplum,-5.5\npear,N/A\n';

async function openChart(csv, storage?) {
  const running = launchHeadless(app, programs, { storage });
  onTestFinished(() => running.close());
  running.storage.files.write('/sales.csv', csv);
  const table = await running.open('table', { file: await running.grant('/sales.csv') });
  await table.press('table.chart');
  return { running, table, chart: await running.window('chart') };
}

const points = (chart) => chart.find({ role: 'option' }).map(({ name }) => name);

test('a chart follows its table’s filter, and its selection through a sort', async () => {
  const { table, chart } = await openChart(SALES);
  expect(chart.node('chart.title').text).toBe('Sum of Price by Fruit');
  expect(points(chart)).toEqual(['pear: 20, 2 rows', 'apple: 4, 2 rows', 'plum: -5.50, 1 row']);
  await table.press('table.grid.header.1');
  await table.keys('ArrowDown', 'Shift+ArrowDown');
  expect(points(chart)).toEqual(['pear: 20, 2 rows', 'apple: 4, 2 rows, 1 selected', 'plum: -5.50, 1 row, 1 selected']);
  await table.fill('table.filter', 'pear');
  expect([points(chart), chart.node('chart.count').text]).toEqual([['pear: 20, 2 rows'], '2 of 5 rows']);
  await table.fill('table.filter', 'kiwi');
  expect(chart.node('chart.empty').text).toBe('No rows to chart');
});

test.each([
  ['amounts that cancel out', 'Who,Sum\na,10.10\na,20.20\na,-30.30', ['a: 0, 3 rows']],
  [
    'a column that is nearly all blank',
    `Who,Sum\n${'a,\n'.repeat(12_345)}a,7\n${'a,\n'.repeat(7654)}`,
    ['a: 7, 20,000 rows'],
  ],
])('it sums %s', async (_, csv, expected) => expect(points((await openChart(csv)).chart)).toEqual(expected));

test('dates as a spreadsheet writes them are a line in time', async () => {
  const { chart } = await openChart('Day,Sum\n1/31/2024,2\n2/1/2024,3');
  expect(points(chart)).toEqual(['January 31, 2024: 2, 1 row', 'February 1, 2024: 3, 1 row']);
});

test('a chart reads a column of few dates as the table’s sort does', async () => {
  const dated = ['2/1/2024,1', '1/2/2024,2', '13/1/2024,3'];
  const { table, chart } = await openChart(`Day,Sum\n${dated.join(`\n${',0\n'.repeat(5000)}`)}`);
  expect(points(chart).at(0)).toBe('January 2, 2024: 1, 1 row');
  await table.press('table.grid.header.0');
  const days = table.find({ role: 'gridcell' }).flatMap(({ name }) => (name?.includes('/') ? name : []));
  expect(days).toEqual(['2/1/2024', '13/1/2024', '1/2/2024']);
});

test('years have no separator, and a single value is no range', () => {
  expect(numberBins(2019, 2020, true).map(({ label }) => label)).toEqual(['2019', '2020']);
  expect(numberBins(19.99, 19.99, false).map(({ label }) => label)).toEqual(['19.99']);
});

test('it opens a file that is dropped on it', async () => {
  const { running, chart } = await openChart(SALES);
  running.storage.files.write('/other.csv', SALES);
  await chart.dropFiles('chart.title', ['/other.csv']);
  expect(running.windows.at(-1).title).toBe('other.csv');
});

test('it does not follow another table', async () => {
  const { running, chart } = await openChart(SALES);
  running.storage.files.write('/other.csv', SALES);
  const other = await running.open('table', { file: await running.grant('/other.csv') });
  await other.fill('table.filter', 'pear');
  expect(points(chart)).toHaveLength(3);
});

test('the arrow keys read it point by point', async () => {
  const { chart } = await openChart(SALES);
  await chart.keys('ArrowDown');
  expect(chart.focused()).toMatchObject({ name: 'apple: 4, 2 rows', position: 2, setSize: 3 });
});

test('the user chooses the columns and the summary, which come back after a quit', async () => {
  const { running, chart } = await openChart(SALES);
  await chart.click('chart.summary.average');
  expect(points(chart)[0]).toBe('pear: 20, 2 rows');
  expect(points(chart)[1]).toBe('apple: 2, 2 rows');
  await chart.click('chart.measure.count');
  await chart.click('chart.group.1');
  expect([points(chart)[0], chart.node('chart.note').text]).toEqual([
    '-6 to under -5: 1 row',
    '1 row with no number left out',
  ]);
  await running.quit();
  const next = launchHeadless(app, programs, { storage: running.storage });
  onTestFinished(() => next.close());
  await next.settle();
  expect((await next.window('chart')).node('chart.title').text).toBe('Rows by Price');
});

test('a table with no numbers has its rows counted', async () => {
  const { chart } = await openChart('Fruit,Colour\napple,red\n,green\napple,green\n');
  expect(points(chart)).toEqual(['apple: 2 rows', '(blank): 1 row']);
});

test('it outlives its table, and follows the one that it opens again', async () => {
  const { running, table, chart } = await openChart(SALES);
  await table.fill('table.filter', 'plum');
  await table.close();
  expect([chart.node('chart.source').text, points(chart).length]).toEqual([
    'sales.csv · The table is closed · Filtered by “plum”',
    1,
  ]);
  running.storage.files.write('/sales.csv', `${SALES}fig,99\n`);
  await chart.press('chart.table');
  expect([points(chart)[0], points(chart).length]).toEqual(['fig: 99, 1 row', 4]);
});

test('one that was restored alone follows the table that it opens', async () => {
  const { running, table } = await openChart(SALES);
  await table.close();
  await running.quit();
  const next = launchHeadless(app, programs, { storage: running.storage });
  onTestFinished(() => next.close());
  await next.settle();
  const chart = await next.window('chart');
  next.storage.files.write('/sales.csv', `${SALES}fig,99\n`);
  await chart.press('chart.table');
  expect(points(chart)[0]).toBe('fig: 99, 1 row');
});

test('a million rows, each a group of its own, become twenty points', { timeout: 60_000 }, async () => {
  const table = new Table();
  for (let n = 0; n < 1_000_000; n++) table.add([`n${n}`, String((n * 7919) % 1_000_000)]);
  table.finish();
  const dataset = new Dataset(table, [{ name: 'Name' }, { name: 'Score', kind: 'number', mark: '.' }], '.');
  const series = await dataset.series({ group: 0, measure: 1, summary: 'sum', filter: '' }, async () => {});
  expect(series.groups).toBe(1_000_000);
  expect(series.points.map(({ value }) => value)).toEqual(Array.from({ length: 20 }, (_, n) => 999_999 - n));
});

test.each([
  [[0.29], false, [0, 0.1, 0.2, 0.3]],
  [[-30, 70], false, [-50, 0, 50, 100]],
  [[2], true, [0, 1, 2]],
  [[0], false, [0, 1]],
])('the ticks around %j are round', (values, isWhole, ticks) => expect(ticksAround(values, 4, isWhole)).toEqual(ticks));

test.each([
  [0.3, 0.3],
  [0, 0],
  [-1e290, 1e290],
  [1e18, 1e18 + 512],
  [1e-300, 3e-300],
  [-7, 0],
])('the numbers from %d to %d get a few bins that start below them', (low, high) => {
  const bins = numberBins(low, high, false);
  expect(bins.length).toBeLessThan(45);
  expect(bins[0].start).toBeLessThanOrEqual(low);
});

test.each([
  ['2024-01-31', '2024-02-02', ['January 31, 2024', 3]],
  ['2023-11-15', '2024-12-01', ['November 2023', 14]],
  ['1990-06-01', '2024-01-01', ['1990', 35]],
])('the dates from %s to %s get bins of a fitting length', (low, high, expected) => {
  const bins = timeBins(Date.parse(low), Date.parse(high), false);
  expect([bins[0].label, bins.length]).toEqual(expected);
});
