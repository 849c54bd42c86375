import { launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from '../app.ts';
import { programs } from '../programs.ts';

const CSV = new TextEncoder().encode('Fruit,Price\nFig,2\nPear,1\n');
const fileNamed = (name) => ({ id: crypto.randomUUID(), name });

async function setUp(options = {}) {
  const recent = [];
  const services = {
    'files.read': ({ offset, length }) => ({
      bytes: CSV.slice(offset, offset + length),
      size: CSV.length,
      modified: 1,
    }),
    'recentFiles.add': ({ name }) => void recent.push(name),
  };
  const workbench = launchHeadless(app, programs, { services, ...options });
  onTestFinished(() => workbench.close());
  const openTable = (name) => workbench.open(app.scenes.table, { file: fileNamed(name) });
  return { workbench, recent, openTable, ui: await workbench.open(app.scenes.settings) };
}

const pixelsOf = (ui) => Buffer.from(ui.pixels().data);

test('the theme is one Tab stop, which the keys, the pointer and a screen reader all work', async () => {
  const { ui } = await setUp();
  const chosen = () => ui.find({ role: 'radio' }).flatMap(({ checked, text }) => (checked ? text : []));
  const steps = {
    ArrowLeft: 'Dark',
    ArrowRight: 'System',
    ArrowDown: 'Light',
    End: 'Dark',
    ArrowUp: 'Light',
    Home: 'System',
  };
  for (const [key, label] of Object.entries(steps)) {
    await ui.keys(key);
    expect([chosen(), ui.focused().text]).toEqual([[label], label]);
  }
  await ui.keys('Tab', 'Enter');
  expect(ui.focused()).toMatchObject({ id: 'settings.alignNumbers', role: 'switch', checked: false });
  await ui.click('settings.theme.dark');
  expect([chosen(), ui.focused().text]).toEqual([['Dark'], 'Dark']);
  await ui.press('settings.theme.light');
  expect(chosen()).toEqual(['Light']);
});

test('an open table follows the alignment, and a new one starts with it', async () => {
  const { ui, openTable } = await setUp();
  const table = await openTable('a.csv');
  const right = pixelsOf(table);
  await ui.click('settings.alignNumbers');
  expect(pixelsOf(table).equals(right)).toBe(false);
  expect(pixelsOf(await openTable('a.csv')).equals(pixelsOf(table))).toBe(true);
  await ui.press('settings.alignNumbers');
  expect(pixelsOf(table).equals(right)).toBe(true);
});

test('files stop being listed as recent', async () => {
  const { ui, openTable, recent } = await setUp();
  await openTable('a.csv');
  await ui.press('settings.listRecent');
  await openTable('b.csv');
  expect(recent).toEqual(['a.csv']);
});

test('a change that cannot be saved says so', async () => {
  const { workbench } = await setUp();
  await workbench.close();
  workbench.storage.settings.set('settings', '{"version":9,"values":{}}');
  const { ui } = await setUp({ storage: workbench.storage });
  await ui.press('settings.listRecent');
  expect(JSON.stringify(ui.node('problem'))).toContain('lasts only until the app quits');
});
