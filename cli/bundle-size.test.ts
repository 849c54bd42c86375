import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUNDLE } from '../shared/bundle.ts';
import { buildApp, pageBuild } from './build-app.ts';
import { PACKAGE_ROOT } from './own-package.ts';

const root = join(PACKAGE_ROOT, 'examples/counter');
const outDir = mkdtempSync(join(tmpdir(), 'casement-bundle-'));

/** What every window can show: the error panel, the find bar and a drag's picture. The counter adds nothing to them. */
const WIDGETS = [
  /^(box|button|focus-ring|icon|press|pressable|scroll|scrollbar|text)\.ts$/,
  /^(behavior|text|text-control)\/(?!.*area)/,
  /^(controls\/control|drag\/drag-layer|feedback\/spinner|overlays\/(dialog|modal))\.ts$/,
];

/** The page's end of the bridge. The rest of the host runs in main. */
const BRIDGE = /^shared\/host\/(allowance|channel|pending-queue)\.ts$/;

beforeAll(() => buildApp({ root, outDir, manifest: { name: 'counter', productName: 'Counter', version: '0.0.0' } }));
afterAll(() => rmSync(outDir, { recursive: true, force: true }));

// Every start reads and compiles these. Each limit is about 5% above its size: raise one only for what all apps need.
test.each([
  ['page', /^window\/.*\.js$/, 445_000],
  ['main', BUNDLE.main, 340_000],
  ['preload', BUNDLE.preload, 1700],
])("the %s script of the counter's release build stays small", (_, name, limit) => {
  const files = readdirSync(outDir, { recursive: true }).filter((file) => file.replaceAll('\\', '/').match(name));
  const bytes = files.reduce((sum, file) => sum + statSync(join(outDir, file)).size, 0);
  expect(bytes).toBeGreaterThan(limit / 2);
  expect(bytes).toBeLessThan(limit);
});

test("the counter's page asks for its font at once, and its script takes one byte a character", () => {
  const pages = join(outDir, BUNDLE.pages);
  const html = readFileSync(join(pages, BUNDLE.page), 'utf8');
  expect(html).toMatch(/<link rel="preload" as="font" [^>]*latin[^>]*\.woff2">/);
  const script = readFileSync(join(pages, /<script [^>]*src="(.*?)"/.exec(html)[1]), 'utf8');
  expect(script.match(/.{0,20}\P{ASCII}/u)?.[0]).toBeUndefined();
});

test("the counter's page has no widget that it cannot show, no schema, no host and no automation", async () => {
  const config = pageBuild({ root, outDir, scripts: [join(root, 'window.ts')], base: '/', head: [] });
  const { output } = await build({ ...config, build: { ...config.build, write: false } });
  const modules = output
    .flatMap((file) => Object.entries(file.modules ?? {}))
    .flatMap(([id, { renderedLength }]) =>
      renderedLength > 0 ? relative(PACKAGE_ROOT, id).replaceAll('\\', '/') : [],
    );
  const widgets = modules.flatMap((path) => /^renderer\/widgets\/(.*)/.exec(path)?.[1] ?? []);
  expect(widgets).toContain('button.ts');
  expect(widgets.filter((path) => !WIDGETS.some((pattern) => pattern.test(path)))).toEqual([]);
  const foreign = /^(main|testing|shared\/host|renderer\/(embedded|hosts\/web))\/|\/automation\//;
  expect(modules.filter((path) => foreign.test(path) && !BRIDGE.test(path))).toEqual([]);
  // The line breaker unpacks its tables as it loads, so it is reached through the module that puts that off.
  expect(modules.some((path) => path.includes('casement:line-breaker'))).toBe(true);
  // A schema with `.check` stays in the bundle unless it is marked as pure, and brings zod's classes with it.
  expect(output.some(({ code }) => code?.includes('ZodMini'))).toBe(false);
});
