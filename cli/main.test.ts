import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeApp } from '../testing/session/app.fixture.ts';
import { casement } from './cli.fixture.ts';

vi.setConfig({ testTimeout: 60_000 });

test.concurrent.each([
  ['--help', 0, 'mcp [app folder]'],
  ['build --help', 0, '--development'],
  ['create', 2, 'Name a folder'],
  ['create .', 1, 'already holds'],
  ['mpc', 2, 'The nearest is "mcp"'],
  ['build --dev', 2, `Unknown option '--dev'. Run "casement build --help".`],
  ['build --web --embedded', 2, 'only one of'],
  ['build --embedded ../examples/counter', 1, 'has no embedded.ts'],
  ['serve a b', 2, "Unexpected argument 'b'"],
  ['mcp', 1, 'has no window.ts'],
  ['package --dir --target deb', 2, 'Give --dir or --target, not both'],
  ['package --dir --arch sparc', 2, '--arch takes one of x64, arm64'],
])('casement %s exits with %i', async (line, code, text) => {
  const { status, stdout, stderr } = await casement(line.split(' '), { cwd: import.meta.dirname });
  expect([status, ...(code === 0 ? [stdout, stderr] : [stderr, stdout])]).toEqual([
    code,
    expect.stringContaining(text),
    '',
  ]);
});

test('a build takes its name from the app, has the channel only for development, and fails with its cause', async () => {
  const cwd = writeApp();
  const built = (path) => readFileSync(join(cwd, '.casement', path), 'utf8');
  writeFileSync(join(cwd, 'package.json'), '{"name":"my-notes","version":"1.2.3"}');
  writeFileSync(join(cwd, 'window.ts'), 'console.log(1);');
  mkdirSync(join(cwd, '.casement/development'), { recursive: true });
  for (const name of ['channel', 'stale']) writeFileSync(join(cwd, '.casement/development', name), 'earlier');
  const builds = await Promise.all([casement(['build'], { cwd }), casement(['build', cwd, '--development'])]);
  expect(builds).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(JSON.parse(built('release/package.json'))).toMatchObject({ productName: 'My notes', version: '1.2.3' });
  const hasChannel = (build) => built(`${build}/main.cjs`).includes('CASEMENT_CHANNEL');
  expect([hasChannel('release'), hasChannel('development')]).toEqual([false, true]);
  // An app that is running can still be found.
  expect([built('development/channel'), existsSync(join(cwd, '.casement/development/stale'))]).toEqual([
    'earlier',
    false,
  ]);

  writeFileSync(join(cwd, 'window.ts'), 'const = 1');
  expect(await casement(['build', cwd])).toMatchObject({ status: 1, stderr: expect.stringContaining('window.ts:1') });
});
