import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manifest } from '../own-package.ts';
import { createApp } from './create-app.ts';
import { recordedSpec, TARBALL } from './origin.ts';

const GIT = 'git+file:///src/casement#0123456789abcdef0123456789abcdef01234567';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'casement-create-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function create(folder, origin = { spec: '0.1.0' }) {
  createApp(folder, () => origin);
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

test.each([
  ['my-notes', 'my-notes', 'My notes'],
  ['Zoe\u0308’s Café (2)', 'zoes-cafe-2', 'Zoë’s Café (2)'],
  ['_$&.x', expect.stringMatching(/^app-[\da-f]{6}$/), '_$&.x'],
  ['日本語', expect.stringMatching(/^app-[\da-f]{6}$/), '日本語'],
  ['-a'.repeat(100), `${'a-'.repeat(49)}a`, '-a'.repeat(100)],
])('an app in the folder %s gets a name that npm and installers take', (folder, name, productName) => {
  expect(create(join(scratch(), 'new', folder))).toMatchObject({ name, productName });
});

test('a name stays text in the README', () => {
  const folder = join(scratch(), '[a](b) _c_');
  create(folder);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toMatch(/^# \\\[a\\]\(b\) \\_c\\_\n/);
});

test('a folder with work in it, a file and a path that cannot be built in are refused, and nothing is written', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'main.ts'), 'mine');
  expect(() => create(folder)).toThrow('already holds main.ts');
  expect(() => create(join(folder, 'main.ts'))).toThrow('is a file');
  expect(() => create(join(folder, 'main.ts', 'app'))).toThrow(/main\.ts is a file/);
  expect(() => create(join(folder, 'C#', 'app'))).toThrow('a path with "#"');
  expect([readdirSync(folder), readFileSync(join(folder, 'main.ts'), 'utf8')]).toEqual([['main.ts'], 'mine']);
});

test('a new repository counts as empty, and Casement from git may run its build', () => {
  const folder = scratch();
  mkdirSync(join(folder, '.git'));
  expect(create(folder, { spec: GIT })).toMatchObject({
    dependencies: { casement: GIT },
    allowScripts: { [GIT]: true },
  });
  expect(existsSync(join(folder, 'vendor'))).toBe(false);
});

test.each([
  [GIT, GIT],
  ['git+ssh://git@example.com/casement.git#0123abc', 'git+ssh://git@example.com/casement.git#0123abc'],
  ['https://example.com/casement.tgz', 'https://example.com/casement.tgz'],
  [`https://example.com/casement/-/${TARBALL}`, manifest.version],
  [undefined, manifest.version],
  ['file:../casement.tgz', undefined],
  ['git+https://token@example.com/casement.git#0123abc', undefined],
  ['https://example.com/casement.tgz?token=1', undefined],
])('Casement installed from %s is depended on as %s', (resolved, spec) => {
  const modules = join(scratch(), 'node_modules');
  mkdirSync(modules);
  expect(recordedSpec(join(modules, 'casement'))).toBeUndefined();
  const packages = { 'node_modules/casement': { resolved } };
  writeFileSync(join(modules, '.package-lock.json'), JSON.stringify({ packages }));
  expect(recordedSpec(join(modules, 'casement'))).toBe(spec);
});
