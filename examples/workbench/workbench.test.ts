import { launchHeadless } from 'casement/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { programs } from './programs.ts';

const file = { id: 'grant', name: 'fruit.csv' };
const csv = (count) =>
  ['id,fruit', ...Array.from({ length: count }, (_, n) => `${n + 1},${n % 2 ? 'pear' : 'apple'}`)].join('\n');

/** Without content, the file is gone. */
async function launch(content, storage?) {
  const bytes = new TextEncoder().encode(content);
  const read = ({ offset, length }) => {
    if (content === undefined) throw new Error('It does not exist.');
    return { bytes: bytes.slice(offset, offset + length), size: bytes.length, modified: 0 };
  };
  const services = { 'files.read': read, 'recentFiles.add': () => {} };
  const running = launchHeadless(app, programs, { storage, services, width: 640, height: 400 });
  onTestFinished(() => running.close());
  await running.settle();
  return running;
}

const openTable = async (count = 2000) => (await launch(csv(count))).open(app.scenes.table, { file });
const titles = ({ windows }) => windows.map(({ title }) => title);
const stateOf = (ui) => ({
  title: ui.title,
  filter: ui.node('table.filter').value,
  count: ui.node('table.count').text,
  width: ui.node('table.grid.header.0').bounds.width,
  selected: ui.find({ role: 'row', selected: true })[0]?.id,
  y: ui.node('table.grid').scroll.offset.y,
});

/** A table that is filtered, sorted, widened and scrolled, and has a row selected. */
async function workedOn() {
  const ui = await openTable();
  await ui.fill('table.filter', 'pear');
  await ui.press('table.grid.header.0');
  await ui.press('table.grid.header.0');
  await ui.keys('Alt+ArrowRight', 'ArrowDown', 'ArrowDown');
  await ui.wheel('table.grid', { y: 9000 });
  await ui.app.advance(1000);
  return ui;
}

async function leftBehind() {
  const ui = await workedOn();
  const before = stateOf(ui);
  await ui.app.quit();
  return { before, storage: ui.app.storage };
}

describe('a table', () => {
  test('comes back from a crash as it was', async () => {
    const ui = await workedOn();
    const before = stateOf(ui);
    expect(before).toMatchObject({
      filter: 'pear',
      count: '1,000 of 2,000 rows',
      width: 88,
      selected: 'table.grid.1998',
      y: 9000,
    });
    expect(stateOf(await ui.crash())).toEqual(before);
  });

  test('comes back with a range of rows selected', async () => {
    const ui = await openTable(5);
    await ui.keys('ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
    await ui.app.advance(1000);
    expect((await ui.crash()).find({ role: 'row', selected: true })).toHaveLength(3);
  });

  test('comes back from a restart as it was, with no cell in storage', async () => {
    const { before, storage } = await leftBehind();
    expect([...storage.windows.values()].join()).not.toContain('apple');
    expect((await launch(csv(2000), storage)).windows.map(stateOf)).toEqual([before]);
  });

  test.each([
    ['fewer rows', csv(2), '1 of 2 rows'],
    ['other columns', 'fruit\npear\nfig', '1 of 2 rows'],
  ])('comes back when its file now has %s', async (_, content, count) => {
    const running = await launch(content, (await leftBehind()).storage);
    expect([stateOf(running.windows[0]), running.log]).toMatchObject([{ count, y: 0, selected: undefined }, []]);
  });

  test('says so when its file is gone, and keeps its place for when the file is back', async () => {
    const { before, storage } = await leftBehind();
    const running = await launch(undefined, storage);
    expect(running.windows[0].node('table.error').text).toBe('It does not exist.');
    await running.quit();
    expect((await launch(csv(2000), storage)).windows.map(stateOf)).toEqual([before]);
  });
});

describe('a record', () => {
  test.each([
    ['all rows', '', []],
    ['a selected row', '', ['ArrowDown', 'ArrowDown', 'ArrowDown']],
    ['no rows', 'nothing', []],
  ])('opens from the new result when a filter, Enter and Enter are typed over %s', async (_, earlier, keys) => {
    const ui = await openTable();
    await ui.keys(...keys, 'Mod+Shift+F');
    await ui.fill('table.filter', earlier);
    await Promise.all([ui.fill('table.filter', '1234'), ui.keys('Enter', 'Enter')]);
    expect(titles(ui.app)).toEqual(['fruit.csv', 'Record 1,234 – fruit.csv']);
    expect(ui.focused().id).toBe('table.grid.1234.0');
  });

  test('has one window, also after a restart, which reads it from the file again', async () => {
    const ui = await openTable();
    await ui.keys('ArrowDown', 'Enter', 'Enter');
    await ui.app.quit();
    expect([...ui.app.storage.windows.values()].join()).not.toContain('pear');
    const running = await launch(csv(2000), ui.app.storage);
    await running.windows[0].keys('Enter');
    expect(titles(running)).toEqual(['fruit.csv', 'Record 2 – fruit.csv']);
    expect(running.windows[1].find({ role: 'definition' }).map(({ text }) => text)).toEqual(['2', 'pear']);
  });

  test('of a file that has changed gets a window of its own', async () => {
    const running = launchHeadless(app, programs, { services: { 'recentFiles.add': () => {} } });
    onTestFinished(() => running.close());
    for (const fruit of ['pear', 'fig']) {
      running.storage.files.write('/fruit.csv', `fruit\n${fruit}`);
      const table = await running.open('table', { file: await running.grant('/fruit.csv') });
      await table.keys('Enter');
      await table.close();
    }
    expect(running.windows.map((ui) => ui.find({ role: 'definition' })[0].text)).toEqual(['pear', 'fig']);
  });

  test('says so when its file no longer has it', async () => {
    const ui = await openTable(50);
    await ui.keys('Mod+End', 'Enter');
    await ui.app.quit();
    const [, record] = (await launch(csv(3), ui.app.storage)).windows;
    expect(record.find({ role: 'status' })).toMatchObject([{ text: 'The file no longer has this record.' }]);
  });
});

test('the times of recent files are fresh when the user comes back', async () => {
  const running = launchHeadless(app, programs);
  onTestFinished(() => running.close());
  const home = await running.open('home');
  running.storage.files.write('/a.txt', '');
  const note = await running.open('notes', { file: await running.grant('/a.txt') });
  await running.advance(2 * 3_600_000);
  await note.close();
  expect(JSON.stringify(home.find({}))).toContain('2 hours ago');
});
