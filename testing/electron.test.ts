import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { findElectron } from './electron.ts';

/** An app whose `electron` package has this installer. */
function appWith(installer?) {
  const app = mkdtempSync(join(tmpdir(), 'casement é '));
  onTestFinished(() => rmSync(app, { recursive: true }));
  if (installer === undefined) return app;
  const folder = join(app, 'node_modules/electron');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'install.js'), installer);
  return app;
}

beforeEach(() => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

test("the app's own Electron is downloaded on first use, and the override wins over it", () => {
  const app = appWith(`
    const fs = require('fs');
    fs.mkdirSync(__dirname + '/dist/Electron.app/Contents/MacOS/Electron', { recursive: true });
    for (const name of ['electron', 'electron.exe', 'version']) fs.writeFileSync(__dirname + '/dist/' + name, 'v45.1.0');`);
  const runtime = findElectron(app);
  expect(runtime).toMatchObject({ version: '45.1.0', dist: expect.stringMatching(/electron.dist$/) });
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', runtime.dist);
  expect(findElectron(appWith('process.exit(1)'))).toEqual(runtime);
});

test('a failed download, a missing package and a wrong override each say what to do', () => {
  const offline = appWith("console.error(new TypeError('fetch failed').stack); process.exit(1);");
  expect(() => findElectron(offline)).toThrow(/\(TypeError: fetch failed\).*ELECTRON_MIRROR/);
  expect(() => findElectron(appWith())).toThrow('Run "npm install"');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', offline);
  expect(() => findElectron(offline)).toThrow('Correct or unset ELECTRON_OVERRIDE_DIST_PATH');
});
