import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, windowTitled } from './fixtures.ts';
import { storedWindows } from './windows.ts';

const test = base.extend({
  /** Puts a small disk at a name in the test's folder. */
  async disk({ folder }, use) {
    const mounted = [];
    await use((name) => {
      const path = join(folder, name);
      mkdirSync(path);
      const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m,nr_inodes=400', 'tmpfs', path]);
      base.skip(status !== 0, 'It takes the right to mount a tmpfs.');
      mounted.push(path);
      const filler = join(path, 'filler');
      return {
        path,
        /** Takes every byte and every inode that is left. */
        fill() {
          mkdirSync(filler);
          expect(() => writeFileSync(join(filler, 'bytes'), Buffer.alloc(17e6))).toThrow('ENOSPC');
          expect(() => {
            for (let n = 0; ; n++) writeFileSync(join(filler, String(n)), '');
          }).toThrow('ENOSPC');
        },
        makeRoom: () => rmSync(filler, { recursive: true }),
        makeReadOnly: () => execFileSync('mount', ['-o', 'remount,ro', path]),
      };
    });
    for (const path of mounted) execFileSync('umount', ['--lazy', path]);
  },
});

async function openNote(launch, path) {
  const app = await launch('workbench', [path]);
  const page = await windowTitled(app, 'note.txt');
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  return { app, page };
}

test('a save to a full disk says so, leaves the file whole, and works once there is room', async ({
  launch,
  disk,
  file,
}) => {
  const { path, fill, makeRoom } = disk('notes');
  const note = file('notes/note.txt', 'old');
  const { app, page } = await openNote(launch, note);
  fill();
  await page.keyboard.type('new ');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByRole('alertdialog')).toContainText('The disk has no room for “note.txt”');
  expect([readFileSync(note, 'utf8'), readdirSync(path).sort()]).toEqual(['old', ['filler', 'note.txt']]);
  makeRoom();
  await page.getByRole('button', { name: 'OK' }).click();
  await page.keyboard.press('ControlOrMeta+S');
  await windowTitled(app, 'note.txt');
  expect(readFileSync(note, 'utf8')).toBe('new old');
});

test('with its profile on a full disk the app starts, says that work is not kept, and catches up later', async ({
  launch,
  disk,
  file,
  folder,
}) => {
  const { fill, makeRoom } = disk('profile');
  fill();
  const { page } = await openNote(launch, file('note.txt', 'old'));
  await page.keyboard.insertText('draft ');
  await expect(page.getByTestId('casement.error.message')).toContainText('the disk is full');
  makeRoom();
  await expect(() => expect(storedWindows(folder)).toContain('draft old')).toPass({ timeout: 15_000 });
});

test('the app starts although the disk of its temporary folder is full', async ({ launch, disk }) => {
  const { path, fill } = disk('tmp');
  fill();
  await windowTitled(await launch('workbench', [], { TMPDIR: path }), 'Workbench');
});

test('with a read-only profile the app starts, says that work is not kept, saves files and quits', async ({
  launch,
  disk,
  file,
}) => {
  disk('profile').makeReadOnly();
  const note = file('note.txt', 'old');
  const { app, page } = await openNote(launch, note);
  await page.keyboard.insertText('new ');
  await expect(page.getByTestId('casement.error.message')).toContainText('the disk is read-only');
  await page.getByTestId('casement.error.dismiss').click();
  await page.keyboard.press('ControlOrMeta+S');
  await windowTitled(app, 'note.txt');
  const exited = once(app.process(), 'exit');
  await app.evaluate(({ app: electron }) => void setTimeout(() => electron.quit()));
  expect([await exited, readFileSync(note, 'utf8')]).toEqual([[0, null], 'new old']);
});
