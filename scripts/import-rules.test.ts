import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from './root.ts';

const OURS = ['shared', 'main', 'preload', 'renderer', 'testing', 'cli', 'examples', 'e2e', 'bench', 'scripts'];

const MAY_IMPORT = {
  shared: [],
  'shared/host': ['shared'],
  main: ['shared'],
  preload: ['shared'],
  'renderer/widgets': ['shared', 'renderer'],
  testing: ['shared', 'renderer'],
  cli: ['shared', 'testing'],
  'examples/counter': ['examples'],
};

const imports = (file, specifier, allowed) => ({
  file,
  code: `export * from '${specifier}';`,
  verdict: allowed ? 'may' : 'may not',
});
const uses = (file, name, allowed) => ({
  file,
  code: `export const value = ${name};`,
  verdict: allowed ? 'may' : 'may not',
});

const CASES = [
  ...Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => {
    const up = folder.replaceAll(/[^/]+/g, '..');
    return OURS.filter((other) => other !== folder).map((other) =>
      imports(`${folder}/*.ts`, `${up}/${other}/index.ts`, allowed.includes(other)),
    );
  }),
  imports('shared/*.ts', './host/window-registry.ts', false),
  imports('shared/host/*.ts', './window-registry.ts', true),
  imports('main/*.ts', '../shared/host/window-registry.ts', true),
  imports('main/*.ts', 'casement', false),
  imports('renderer/*.ts', 'casement/main', false),
  ...['shared', 'shared/host', 'renderer/hosts', 'testing', 'examples/counter'].map((folder) =>
    imports(`${folder}/*.ts`, 'electron', false),
  ),
  imports('renderer/*.ts', 'electron/renderer', false),
  imports('main/*.ts', 'electron', true),
  imports('preload/*.ts', 'electron', true),
  ...['shared', 'shared/host', 'preload', 'renderer/hosts'].map((folder) =>
    imports(`${folder}/*.ts`, 'node:fs', false),
  ),
  imports('renderer/*.ts', 'fs', false),
  imports('main/*.ts', 'node:fs', true),
  imports('renderer/*.test.ts', 'node:fs', true),
  imports('renderer/*.test.ts', '../testing/index.ts', true),
  imports('renderer/*.test.ts', '../main/index.ts', false),
  ...['casement', 'casement/app', 'casement/main', 'casement/testing'].map((entry) =>
    imports('examples/counter/*.ts', entry, true),
  ),
  imports('examples/counter/*.ts', 'casement/renderer/equal.ts', false),
  imports('examples/counter/*.test.ts', '../../testing/index.ts', false),
  { file: 'renderer/*.ts', code: `export const value = import('../main/index.ts');`, verdict: 'may not' },
  { file: 'renderer/*.ts', code: `export type { App } from 'electron';`, verdict: 'may not' },
  ...['shared', 'renderer/widgets', 'testing', 'examples/counter'].map((folder) =>
    uses(`${folder}/*.ts`, 'document.body', false),
  ),
  uses('renderer/paint/*.ts', 'window.devicePixelRatio', false),
  uses('renderer/paint/*.ts', 'globalThis.document', false),
  uses('renderer/shadow/*.ts', 'document.body', true),
  uses('renderer/hosts/*.ts', 'window.devicePixelRatio', true),
].map((entry, index) => ({ ...entry, path: entry.file.replace('*', `case-${index}`) }));

let folder;
let findings;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'casement-lint-'));
  copyFileSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const { path, code } of CASES) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  // Run from the repository, where oxlint finds its type-aware half.
  const args = ['node_modules/oxlint/bin/oxlint', '--format=json', '-c', join(folder, '.oxlintrc.json'), folder];
  const report = JSON.parse(spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }).stdout);
  expect(report.number_of_files).toBe(CASES.length);
  findings = report.diagnostics.filter(({ code }) => /no-restricted-|no-nodejs-modules/.test(code));
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

test.each(CASES.map(({ file, verdict, code, path }) => [file, verdict, code, path]))(
  '%s %s hold: %s',
  (_file, verdict, _code, path) => {
    const refused = findings.some(({ filename }) => filename.replaceAll('\\', '/').endsWith(path));
    expect(refused ? 'may not' : 'may').toBe(verdict);
  },
);
