import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { colorAt, show } from '../renderer/headless.fixture.ts';
import { column } from '../renderer/index.ts';
import { expectScreenshot } from './screenshots.ts';

const view = ({ background }) => column({}, [column({ width: 10, height: 10, background }, [])]);

async function setUp({ withBaseline = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'casement-screenshots-'));
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.stubEnv('CI', '').stubEnv('CASEMENT_UPDATE_SCREENSHOTS', '');
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    warn.mockRestore();
    vi.unstubAllEnvs();
  });
  const path = join(folder, 'new folder', 'box.png');
  const { ui, set } = await show({ background: 'background' }, view, { width: 40, height: 30 });
  if (withBaseline) await expectScreenshot(ui, path);
  return { ui, set, path, warn, files: () => readdirSync(dirname(path)).sort() };
}

test('a missing baseline is written with a notice, and then matches by path or URL', async () => {
  const { ui, path, warn, files } = await setUp();
  await expectScreenshot(ui, pathToFileURL(path));
  await expectScreenshot(ui, pathToFileURL(path).href);
  expect([files(), warn.mock.calls]).toEqual([['box.png'], [[expect.stringContaining(path)]]]);
});

test('a missing baseline fails in CI, and is not written', async () => {
  const { ui, path, files } = await setUp({ withBaseline: false });
  vi.stubEnv('CI', 'true');
  await expect(expectScreenshot(ui, path)).rejects.toThrow('no such file');
  expect(files()).toEqual(['box.actual.png']);
});

test('a change as faint as a hover tint fails, and leaves images until the window matches again', async () => {
  const { ui, set, path, files } = await setUp();
  const baseline = readFileSync(path);
  await set({ background: 'hover' });
  await expect(expectScreenshot(ui, path)).rejects.toThrow(/100 pixels differ[^]*box\.actual\.png[^]*box\.diff\.png/);
  const diff = PNG.sync.read(readFileSync(path.replace(/png$/, 'diff.png')));
  expect([colorAt(diff, 5, 5), colorAt(diff, 20, 20)]).toEqual(['#ff0000', '#ffffff']);
  expect(readFileSync(path.replace(/png$/, 'actual.png'))).toEqual(await ui.screenshot());
  expect(readFileSync(path)).toEqual(baseline);

  await expectScreenshot(ui, path, { threshold: 0.2 });
  await expectScreenshot(ui, path, { maxDifferentPixels: 100 });
  expect(files()).toEqual(['box.png']);
});

test('another size fails whatever the tolerance', async () => {
  const { ui, path } = await setUp();
  await ui.resize({ width: 50, height: 20 });
  await expect(expectScreenshot(ui, path, { maxDifferentPixels: Infinity })).rejects.toThrow('50 × 20, not 40 × 30');
});

test('a damaged baseline fails until an update rewrites it', async () => {
  const { ui, path, files } = await setUp();
  writeFileSync(path, 'not an image');
  await expect(expectScreenshot(ui, path)).rejects.toThrow('not a PNG image');
  vi.stubEnv('CASEMENT_UPDATE_SCREENSHOTS', '1');
  await expectScreenshot(ui, path);
  expect([files(), readFileSync(path)]).toEqual([['box.png'], await ui.screenshot()]);
});

test('a wrong name or tolerance is refused', async () => {
  const { ui, path } = await setUp();
  await expect(expectScreenshot(ui, `${path}.ts`)).rejects.toThrow('must end in .png');
  await expect(expectScreenshot(ui, path, { threshold: 10 })).rejects.toThrow('from 0 to 1');
  await expect(expectScreenshot(ui, path, { maxDifferentPixels: NaN })).rejects.toThrow('0 or more');
});
