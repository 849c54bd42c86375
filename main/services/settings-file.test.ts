import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { SettingsStore } from '../../shared/host/settings-store.ts';
import { defineSettings } from '../../shared/settings.ts';
import { scratchFolder } from '../folder.fixture.ts';
import { flushStoredFiles } from '../storage/stored-file.ts';
import { settingsFile } from './settings-file.ts';

const VERSION_1 = readFileSync(new URL('settings-v1.fixture.json', import.meta.url), 'utf8');
const DEFAULTS = { size: 12, wrap: true, tabs: [{ at: 4 }] };

const fromFirst = ({ fontSize, ...rest }) => (fontSize ? { ...rest, size: Number(fontSize) } : rest);

function setUp(content?, migration = fromFirst) {
  const folder = scratchFolder();
  const path = join(folder, 'settings.json');
  if (content) writeFileSync(path, content);
  const settings = defineSettings({
    version: 2,
    fields: { size: z.int(), wrap: z.boolean(), tabs: z.array(z.object({ at: z.int() })) },
    defaults: DEFAULTS,
    migrations: { 1: migration },
  });
  const file = settingsFile(path, () => {});
  const text = () => readFileSync(path, 'utf8');
  return {
    store: new SettingsStore(settings, file, () => {}),
    folder,
    path,
    text,
    saved: () => JSON.parse(text()).data,
  };
}

const fileOf = (version, values) => JSON.stringify({ version: 1, data: { version, values } });

test('a version-1 file is migrated, and only what differs from the defaults is stored', async () => {
  const { store, saved } = setUp(VERSION_1);
  expect(store.values).toEqual({ ...DEFAULTS, size: 18, wrap: false });
  await store.set({ wrap: true, tabs: [{ at: 4 }] });
  expect(saved()).toEqual({ version: 2, values: { size: 18 } });
  await store.reset();
  expect(saved().values).toEqual({});
});

test('a bad or unknown stored value costs no other, and survives a save', async () => {
  const { store, saved } = setUp(fileOf(2, { size: 'big', wrap: false, later: 1 }));
  expect(store.values).toEqual({ ...DEFAULTS, wrap: false });
  await store.set({ tabs: [] });
  expect(saved().values).toEqual({ size: 'big', wrap: false, later: 1, tabs: [] });
});

test.each([
  ['that is corrupt', '{"version":1,"da', undefined],
  ['whose migration throws', VERSION_1, () => JSON.parse('')],
])('a file %s is set aside', async (_, content, migration) => {
  const { store, folder, saved } = setUp(content, migration);
  expect(store.values).toEqual(DEFAULTS);
  await store.set({ size: 1 });
  expect(saved().values).toEqual({ size: 1 });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toContain(content);
});

test.each([fileOf(3, { size: 30 }), '{"version":2}'])(
  'a newer file is untouched, and a save says so: %s',
  async (content) => {
    const { store, text } = setUp(content);
    await expect(store.set({ wrap: false })).rejects.toMatchObject({
      code: 'not-saved',
      message: expect.stringContaining('newer version'),
    });
    await flushStoredFiles();
    expect([text(), store.values]).toEqual([content, { ...DEFAULTS, wrap: false }]);
  },
);

test('a failed save is reported without its path, and the next one makes up for it', async () => {
  const { store, path, folder, saved } = setUp();
  await store.set({ size: 13 });
  rmSync(path);
  mkdirSync(path);
  const error = await store.set({ size: 14 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'not-saved', message: expect.not.stringContaining(folder) });
  rmSync(path, { recursive: true });
  await store.set({ wrap: false });
  expect(saved().values).toEqual({ size: 14, wrap: false });
});

test('one bad change refuses them all', async () => {
  const { store } = setUp();
  await expect(store.set({ wrap: false, size: 'big' })).rejects.toThrow('Setting "size" is not valid');
  await expect(store.set({ wrap: false, constructor: 1 })).rejects.toMatchObject({ code: 'not-found' });
  await expect(store.set({ tabs: Array.from({ length: 150_000 }, () => ({ at: 1 })) })).rejects.toMatchObject({
    code: 'too-large',
  });
  expect(store.values).toEqual(DEFAULTS);
});

test('watchers hear only changes, and end on the last even if one of them makes it', async () => {
  const { store, saved } = setUp();
  const heard = [];
  store.watch(({ size }) => size === 99 && void store.set({ size: 50 }));
  store.watch(({ size }) => heard.push(size));
  await store.set({ size: 12 });
  await store.set({ size: 99 });
  expect([heard, saved().values]).toEqual([[12, 50], { size: 50 }]);
});

test('a declaration with a bad default or a missing migration is refused', () => {
  const fields = { size: z.int() };
  expect(() => defineSettings({ version: 1, fields, defaults: { size: 0.5 } })).toThrow('default of setting "size"');
  expect(() => defineSettings({ version: 2, fields, defaults: { size: 1 } })).toThrow('migration from version 1');
});
