import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, titles, windowTitled } from './fixtures.ts';
import { inPage, killApp, killRenderer, native, storedWindows } from './windows.ts';

const [CLEAN, EDITED] = ['ideas.txt', '• ideas.txt'];
const lines = (count) =>
  Array.from({ length: count }, (_, n) => `Line ${n} of a note, with a café in it.\r\n`).join('');
const shownText = (app) => inPage(app, EDITED, 'document.querySelector("textarea")?.value');
const save = (app) => inPage(app, EDITED, 'document.querySelector("[data-testid=\'notes.save\']").click()');

async function openNote(launch, path) {
  const app = await launch('workbench', [path]);
  const page = await windowTitled(app, CLEAN);
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  return { app, page };
}

test('a UTF-16 file with mixed line endings is saved with only the typed bytes changed', async ({ launch, file }) => {
  const bytes = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  const path = file(CLEAN, bytes('one\r\ntwo\nthree\r😀\r\nend'));
  const { app, page } = await openNote(launch, path);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('é\n');
  await windowTitled(app, EDITED);
  await page.keyboard.press('ControlOrMeta+S');
  await windowTitled(app, CLEAN);
  expect(readFileSync(path)).toEqual(bytes('one\r\né\r\ntwo\nthree\r😀\r\nend'));
});

test('a note whose file is deleted counts as unsaved, and closing it can write the file again', async ({
  launch,
  file,
}) => {
  const path = file(CLEAN, 'the only copy');
  const { app, page } = await openNote(launch, path);
  await page.keyboard.press('ControlOrMeta+N');
  await windowTitled(app, 'Untitled');
  rmSync(path);
  await windowTitled(app, EDITED);
  await native(app, EDITED, (window) => window.close());
  await page.getByRole('alertdialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => titles(app)).toEqual(['Untitled']);
  expect(readFileSync(path, 'utf8')).toBe('the only copy');
});

for (const [size, count, crash] of [
  ['a short note', 5, 'kill -9'],
  ['a 10 MB note', 250_000, 'a renderer crash'],
  ['a 10 MB note', 250_000, 'kill -9'],
]) {
  test(`after ${crash} under constant typing, ${size} is back with all but the last second`, async ({
    launch,
    file,
    folder,
  }) => {
    const content = lines(count);
    const path = file(CLEAN, content);
    let { app, page } = await openNote(launch, path);
    await expect.poll(() => storedWindows(folder)).toContain(CLEAN);
    expect(storedWindows(folder)).not.toContain('café');
    const windows = join(folder, 'profile', 'windows');
    const snapshot = () =>
      statSync(
        join(
          windows,
          readdirSync(windows).find((name) => name.endsWith('.json')),
        ),
      ).ino;

    await page.keyboard.type('>');
    await expect.poll(() => storedWindows(folder).includes('>Line 0')).toBe(true);
    const snapshots = new Set();
    const typedAt = [];
    while (typedAt.length === 0 || Date.now() - typedAt[0] < 2000) {
      await page.keyboard.type(String(typedAt.length % 10), { delay: 20 });
      typedAt.push(Date.now());
      snapshots.add(snapshot());
    }
    if (crash === 'kill -9') {
      await killApp(app);
      app = await launch('workbench', [path]);
    } else await killRenderer(app, EDITED);
    if (content.length > 1e6) expect(snapshots.size).toBe(1);

    await expect.poll(() => titles(app)).toEqual([EDITED]);
    await expect.poll(() => shownText(app)).toMatch(/^>0/);
    await save(app);
    await expect.poll(() => titles(app)).toEqual([CLEAN]);
    const saved = readFileSync(path, 'utf8');
    const kept = saved.length - content.length - 1;
    expect(kept).toBeGreaterThan(typedAt.findLastIndex((at) => at < typedAt.at(-1) - 1000));
    expect(saved === `>${'0123456789'.repeat(20).slice(0, kept)}${content}`).toBe(true);
  });
}
