import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { activate, desktopWindows, pressCloseButton, xdotool } from './desktop.ts';
import { expect, test, windowTitled } from './fixtures.ts';

async function start(launch, env?, paths = []) {
  const app = await launch('files', paths, env);
  const page = await windowTitled(app, 'Files');
  const call = (...args) => page.evaluate((all) => globalThis.call(...all), args);
  return { app, page, call };
}

async function shown(title) {
  await expect.poll(desktopWindows).toContain(title);
  await activate(title);
}

/** GTK enables its button a moment after the last key, and until then the button's access key does nothing. */
const accept = (title, key) => expect.poll(() => xdotool('key', key).then(desktopWindows)).not.toContain(title);

/** Sends the steps of a drag of real files to the middle of an element. */
async function drag(target, files, steps = ['dragEnter', 'dragOver', 'drop']) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const event = { x: x + width / 2, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of steps) await session.send('Input.dispatchDragEvent', { type, ...event });
}

async function drop(page, files) {
  await drag(page.getByRole('button', { name: 'Drop files here' }), files);
  await expect(page.getByRole('listitem')).toHaveCount(files.length);
  return page.evaluate(() => globalThis.dropped);
}

test.describe('on a Linux desktop', () => {
  test.skip(process.platform !== 'linux', 'The dialogs are driven with xdotool.');

  test('a folder is picked, and the next launch saves beside it', async ({ launch, folder, file }) => {
    mkdirSync(join(folder, 'picked'));
    file('picked/a.txt', 'a');
    const first = await start(launch);
    const picking = first.call('dialogs.openFolder', { title: 'Pick' });
    await shown('Pick');
    await xdotool('key', 'ctrl+l');
    await xdotool('type', join(folder, 'picked'));
    await accept('Pick', 'alt+o');
    const [picked] = (await picking).value;
    expect(await first.call('files.list', picked)).toMatchObject({ value: [{ name: 'a.txt' }] });
    await first.app.close();

    const { call } = await start(launch);
    const saving = call('dialogs.saveFile', { title: 'Keep', name: 'new.txt' });
    await shown('Keep');
    await accept('Keep', 'alt+s');
    const target = (await saving).value;
    await call('files.write', target.file, 'Grüße', target);
    expect(readFileSync(join(folder, 'new.txt'), 'utf8')).toBe('Grüße');

    // What replaces a file that the app has not read takes nothing from it.
    writeFileSync(join(folder, 'new.txt'), '\ufeffold', 'utf16le');
    const replacing = call('dialogs.saveFile', { title: 'Keep', name: 'new.txt' });
    await shown('Keep');
    // GTK asks whether to replace the file, in a window with no title.
    await xdotool('key', 'alt+s');
    await shown('');
    await xdotool('key', 'alt+r');
    const { file: again, version } = (await replacing).value;
    expect(again).toEqual(target.file);
    await call('files.write', again, '{}', { version });
    expect(readFileSync(join(folder, 'new.txt'), 'utf8')).toBe('{}');
  });

  test('a message box gives its button, and any dismissed dialog is cancelled', async ({ launch }) => {
    const { call } = await start(launch);
    const question = { title: 'Ask', message: '<b>Keep?</b>', buttons: ['Keep', 'Drop a_b'] };
    const asking = call('dialogs.message', question);
    await shown('Ask');
    await xdotool('key', 'Tab', 'space');
    expect(await asking).toEqual({ status: 'success', value: 1 });

    const dismiss = async (name, options) => {
      const result = call(name, options);
      await shown(options.title);
      await pressCloseButton(options.title);
      return (await result).status;
    };
    expect(await dismiss('dialogs.message', { ...question, title: 'Again' })).toBe('cancelled');
    expect(await dismiss('dialogs.saveFile', { title: 'Save' })).toBe('cancelled');
    expect(await dismiss('dialogs.openFile', { title: 'Open' })).toBe('cancelled');
  });

  test('a file is revealed if there is a file manager', async ({ launch, folder, file }) => {
    mkdirSync(join(folder, 'bin'));
    const script = (name, body) => chmodSync(file(`bin/${name}`, `#!/bin/sh\n${body}\n`), 0o755);
    const opened = join(folder, 'opened');
    script('gdbus', 'exit 1');
    script('xdg-mime', '');
    script('xdg-open', 'exit 4');
    const { page, call } = await start(launch, { PATH: `${join(folder, 'bin')}:${process.env.PATH}` });
    const [grant] = await drop(page, [file('a, b.txt', 'a')]);
    expect(await call('files.reveal', grant)).toMatchObject({ error: { code: 'unavailable' } });
    script('xdg-mime', 'echo files.desktop');
    expect(await call('files.reveal', grant)).toMatchObject({ error: { code: 'failed' } });
    script('xdg-open', `realpath "$1" > '${opened}'`);
    expect(await call('files.reveal', grant)).toMatchObject({ status: 'success' });
    await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8').trim()).toBe(realpathSync(folder));
    script('gdbus', `echo "$@" | tee '${opened}'`);
    await call('files.reveal', grant);
    expect(readFileSync(opened, 'utf8')).toContain(`ShowItems ["file://${folder}/a,%20b.txt"] ""`);
  });
});

test('Workbench opens what is dropped on its home window or on a table', async ({ launch, file }) => {
  const app = await launch('workbench');
  await drag((await windowTitled(app, 'Workbench')).getByRole('main'), [file('one.csv', 'Fruit,Price\nFig,1\n')]);
  const one = await windowTitled(app, 'one.csv');
  await expect(one.getByRole('gridcell')).toHaveText(['Fig', '1']);
  const before = await one.screenshot();
  await drag(one.getByRole('grid'), [file('two.csv', 'Fruit,Price\nLime,2\n')], ['dragEnter', 'dragOver']);
  await expect.poll(async () => (await one.screenshot()).equals(before)).toBe(false);
  await drag(one.getByRole('grid'), [file('two.csv', 'Fruit,Price\nLime,2\n')]);
  await expect((await windowTitled(app, 'two.csv')).getByRole('gridcell')).toHaveText(['Lime', '2']);
});

test('a folder on the command line can be listed, and a recent subfolder is a folder', async ({ launch, folder }) => {
  mkdirSync(join(folder, 'top/sub'), { recursive: true });
  const { app, page, call } = await start(launch, {}, [join(folder, 'top')]);
  const { value: entries } = await call('files.list', await app.evaluate(() => globalThis.opened));
  expect(entries).toMatchObject([{ name: 'sub', isFolder: true }]);
  await call('recentFiles.add', entries[0]);
  await expect.poll(() => page.evaluate(() => globalThis.recent?.[0]?.file)).toEqual(entries[0]);
});

test('a drop elsewhere, or one that a script makes, grants nothing and goes nowhere', async ({ reopen, file }) => {
  const { page } = await start(reopen);
  const url = page.url();
  await drag(page.getByTestId('state'), [file('page.html', '<p>Elsewhere')]);
  await page.evaluate(
    (path) => {
      addEventListener('drop', (event) => event.isTrusted && (globalThis.sawFiles = true), { capture: true });
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(Object.assign(new File([], path), { path }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, clientX: 200, clientY: 60 }));
    },
    file('other.txt', 'other'),
  );
  await drop(page, [file('real.txt', 'real')]);
  await expect(page.getByRole('listitem')).toContainText(['real.txt']);
  expect([page.url(), await page.evaluate(() => globalThis.sawFiles)]).toEqual([url, undefined]);
});

test('dropped files and folders can be read, written and watched, and no further', async ({ reopen, folder, file }) => {
  mkdirSync(join(folder, 'sub'));
  const [path, inner] = [file('a.txt', Buffer.from('\uFEFFété', 'utf16le')), file('sub/b.txt', 'b')];
  const { page, call } = await start(reopen);
  const [grant, sub] = await drop(page, [path, join(folder, 'sub')]);
  expect(sub).toEqual({ id: expect.any(String), name: 'sub', isFolder: true });
  const { value: read } = await call('files.readText', grant);
  expect(read.content).toBe('été');

  await page.evaluate((watched) => globalThis.send({ type: 'set', changes: { watched } }), grant);
  await expect(page.getByTestId('state')).toHaveText(read.version);
  const version = await call('writeStream', grant, ['one ', 'two'], read);
  await expect(page.getByTestId('state')).toHaveText(version);
  expect(readFileSync(path, 'utf8')).toBe('one two');
  renameSync(file('a.txt~', 'theirs'), path);
  await expect(page.getByTestId('state')).toHaveText((await call('files.readText', grant)).value.version);
  expect(await call('files.write', grant, 'mine', { version })).toMatchObject({ error: { code: 'changed' } });

  const [entry] = (await call('files.list', sub)).value;
  await call('recentFiles.add', entry);
  rmSync(inner);
  symlinkSync(file('other.txt', 'other'), inner);
  const recent = await page.evaluate(() => globalThis.recent[0].file);
  expect(await call('files.readText', recent)).toMatchObject({ error: { code: 'denied' } });
});

for (const ending of ['close', 'quit']) {
  test(`the app finishes writes and discards streams before it ends by a ${ending}`, async ({
    launch,
    folder,
    file,
  }) => {
    mkdirSync(join(folder, 'docs'));
    const path = file('docs/a.txt', 'old');
    const { app, page } = await start(launch, {}, [path]);
    const [grant, logs] = await app.evaluate(({ app: electron }) => [globalThis.opened, electron.getPath('logs')]);
    await page.evaluate((target) => {
      const endless = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
      void globalThis.call('writeStream', target, endless, { overwrite: true }).catch(() => {});
    }, grant);
    await expect.poll(() => readdirSync(join(folder, 'docs'))).toHaveLength(2);
    const closed = app.waitForEvent('close');
    const writes = [
      [grant, 'n'.repeat(4e6), { overwrite: true }],
      [grant, 'blind'],
    ];
    if (ending === 'close') {
      await page.evaluate(
        (all) => void setTimeout(() => globalThis.send({ type: 'saveAndClose', writes: all })),
        writes,
      );
    } else {
      await page.evaluate((all) => {
        for (const args of all) void globalThis.call('files.write', ...args);
        return globalThis.call('files.readText', { id: 'none', name: 'none' });
      }, writes);
      await app.evaluate(({ app: electron }) => void setTimeout(() => electron.quit()));
    }
    await closed;
    expect([readFileSync(path).length, readdirSync(join(folder, 'docs'))]).toEqual([4e6, ['a.txt']]);
    if (ending === 'close') expect(readFileSync(join(logs, 'main.log'), 'utf8')).toContain('“a.txt” already exists');
  });
}
