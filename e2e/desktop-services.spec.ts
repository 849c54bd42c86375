import { execFile, execFileSync, spawn } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { ROOT } from '../scripts/root.ts';
import { activate, desktopWindows, pressCloseButton, xdotool } from './desktop.ts';
import { test as base, expect, windowTitled } from './fixtures.ts';
import { colorAt } from './pixels.ts';
import { native } from './windows.ts';

base.skip(process.platform !== 'linux', 'These drive the parts of a Linux desktop.');

const output = async (program, ...args) => (await promisify(execFile)(program, args)).stdout.trim();
const success = (value?) => ({ status: 'success', value });
const failure = (code, words = '') => ({ status: 'failure', error: { code, message: expect.stringContaining(words) } });

const orange = new PNG({ width: 32, height: 32 });
orange.data.fill(Buffer.from('ff8000ff', 'hex'));
const ICON = new Uint8Array(PNG.sync.write(orange));

/** Runs `env.<path>(input)` in a page's program. */
const callIn = (page) => (path, input?) =>
  page.evaluate(
    ([names, value]) => globalThis.run((env) => names.reduce((part, name) => part[name], env)(value)),
    [path.split('.'), input],
  );

const test = base.extend({
  /** Starts a program that ends with the test. Gives its id, and a function that waits for its next line. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async daemon({}, use) {
    const children = [];
    await use((program, ...args) => {
      const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
      children.push(child);
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      return { pid: child.pid, nextLine: async () => (await lines.next()).value };
    });
    for (const child of children) child.kill('SIGKILL');
  },

  async desk({ launch }, use) {
    await use(async (args = [], env = {}) => {
      const app = await launch('desktop', args, env);
      const page = await windowTitled(app, 'Desk');
      return {
        app,
        page,
        call: callIn(page),
        heard: () => page.evaluate(() => globalThis.heard),
        collectGarbage: () => app.evaluate(() => globalThis.collectGarbage()),
        async openPlain() {
          await page.evaluate(() => globalThis.run((env, { scenes }) => env.windows.open(scenes.plain)));
          return windowTitled(app, 'Plain');
        },
      };
    });
  },
});

test('the clipboard trades text, HTML and images with another app', async ({ desk }) => {
  const { call } = await desk();
  const paste = async (type) =>
    (await promisify(execFile)('xclip', ['-o', '-selection', 'clipboard', '-t', type], { encoding: 'buffer' })).stdout;
  const copy = (type, input) =>
    execFileSync('xclip', ['-selection', 'clipboard', '-t', type], { input, stdio: ['pipe', 'ignore', 'ignore'] });

  expect(await call('clipboard.writeText', 'Zürich\t가 😀')).toEqual(success());
  expect(String(await paste('UTF8_STRING'))).toBe('Zürich\t가 😀');
  expect(await call('clipboard.readHtml')).toEqual(success());
  expect(await call('clipboard.readImage')).toEqual(success());

  await call('clipboard.write', { text: 'bold', html: '<b>bold</b>', image: ICON });
  expect(await call('clipboard.write', { text: 'x', image: ICON.slice(0, 40) })).toMatchObject(
    failure('invalid', 'damaged'),
  );
  expect(await call('clipboard.write', { image: new Uint8Array(3) })).toMatchObject(failure('invalid', 'Not a PNG'));
  expect(await call('clipboard.write', {})).toMatchObject(failure('invalid', 'Give text'));
  expect(String(await paste('UTF8_STRING'))).toBe('bold');
  expect(String(await paste('text/html'))).toContain('<b>bold</b>');
  expect(PNG.sync.read(await paste('image/png')).data).toEqual(orange.data);

  copy('UTF8_STRING', 'naïve');
  await expect.poll(() => call('clipboard.readText')).toEqual(success('naïve'));
  copy('text/html', '<i>é</i>');
  await expect.poll(() => call('clipboard.readHtml')).toEqual(success('<i>é</i>'));
  copy('image/png', ICON);
  await expect.poll(async () => (await call('clipboard.readImage')).value).toBeDefined();
  expect(PNG.sync.read(Buffer.from((await call('clipboard.readImage')).value)).data).toEqual(orange.data);

  await call('clipboard.writeText', 'gone');
  await call('clipboard.clear');
  expect(await call('clipboard.readText')).toEqual(success(''));
});

test('only listed kinds of link open, and a failure is reported', async ({ desk, file, folder }) => {
  const script = '#!/bin/sh\necho "$1" >> "$0.log"\ncase "$1" in *broken*) exit 4;; *nobody*) exit 3;; esac\n';
  chmodSync(file('xdg-open', script), 0o755);
  const { call } = await desk([], { PATH: `${folder}:${process.env.PATH}` });
  const opened = ['https://a.invalid/?q=$(id)&b', 'mailto:me@a.invalid', 'tel:123'];
  for (const url of opened) expect(await call('links.open', url)).toEqual(success());
  expect(await call('links.open', 'ftp://a.invalid')).toMatchObject(failure('denied', 'linkSchemes'));
  expect(await call('links.open', '--help')).toMatchObject(failure('invalid'));
  expect(readFileSync(join(folder, 'xdg-open.log'), 'utf8').trim().split('\n')).toEqual(opened);
  expect(await call('links.open', 'https://broken.invalid')).toMatchObject(failure('failed', 'ended with 4'));
  expect(await call('links.open', 'tel:nobody')).toMatchObject(failure('unavailable'));
});

test('a notification keeps its text, is clicked after a collection, and goes with its window', async ({ desk }) => {
  const { call, heard, collectGarbage, openPlain } = await desk();
  const displayed = () => output('dunstctl', 'count', 'displayed');
  const body = '<b>1 & 2</b> &lt;';
  expect(await call('notifications.show', { id: 'a', title: '<i>Done</i>', body })).toEqual(success());
  await expect.poll(displayed).toBe('1');
  await collectGarbage();
  await output('dunstctl', 'action', '0');
  await expect.poll(heard).toEqual(['a']);
  await output('dunstctl', 'close-all');
  // The message is the Pango markup that dunst draws.
  const [[last]] = JSON.parse(await output('dunstctl', 'history')).data;
  expect(last.message.data).toBe('<b>&lt;i&gt;Done&lt;/i&gt;</b>\n&lt;b&gt;1 &amp; 2&lt;/b&gt; &amp;lt;');

  const show = (id, title) => call('notifications.show', { id, title });
  await Promise.all([show('b', 'B'), show('b', 'B again'), show('c', 'C'), call('notifications.dismiss', 'c')]);
  await expect.poll(displayed).toBe('1');
  await openPlain();
  await pressCloseButton('Desk');
  await expect.poll(displayed).toBe('0');
});

test('a tray item keeps its labels, works after a collection, and goes with its window', async ({ desk, daemon }) => {
  const host = daemon('/usr/bin/python3', join(ROOT, 'e2e/tray-host.py'));
  await host.nextLine();
  const { call, heard, collectGarbage, openPlain } = await desk();
  const menu = [
    { id: 'rd', label: 'R&D && co', checked: false },
    'separator',
    { label: 'More', items: [{ id: 'x', label: 'X' }] },
  ];
  expect(await call('tray.show', { id: 't', icon: ICON, tooltip: 'Tip', menu })).toEqual(success());
  const [name, path] = (await host.nextLine()).split(' ');
  const ask = (object, method, ...args) =>
    output('gdbus', 'call', '--session', '-d', name, '-o', object, '-m', method, '--', ...args);
  const property = (key) => ask(path, 'org.freedesktop.DBus.Properties.Get', 'org.kde.StatusNotifierItem', key);
  const [menuPath] = /\/[\w/]+/.exec(await property('Menu'));
  const layout = () => ask(menuPath, 'com.canonical.dbusmenu.GetLayout', '0', '-1', '@as []');

  await collectGarbage();
  const [, entry] = /\((\d+), \{[^}]*'label': <'R&D && co'>/.exec(await layout());
  await ask(menuPath, 'com.canonical.dbusmenu.Event', entry, 'clicked', '<0>', 'uint32 0');
  await ask(path, 'org.kde.StatusNotifierItem.Activate', '0', '0');
  await expect.poll(heard).toEqual([{ tray: 't', entry: 'rd' }, { tray: 't' }]);
  expect(await layout()).toContain("'toggle-state': <0>");

  await call('tray.show', { id: 't', icon: ICON, tooltip: 'A & B', menu: [{ id: 'n', label: 'New' }] });
  await expect.poll(layout).toContain("'New'");
  expect(await property('ToolTip')).toContain("'A & B'");

  const { value } = await callIn(await openPlain())('capabilities');
  expect(value).toMatchObject({
    services: { tray: { available: true }, notifications: { available: true }, clipboard: { available: true } },
    accessibility: { available: true },
  });
  expect(value.line).toMatch(/^linux\/x11 displays=1 positioning=yes .* services=\S*tray\S* unavailable=\S*sharing/);
  await pressCloseButton('Desk');
  await expect.poll(() => property('ToolTip').catch(() => 'gone')).toBe('gone');
});

test('a desktop without these parts says so, even when its bus hangs', async ({ desk, daemon, file, folder }) => {
  const allow = '<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>';
  const config = `<busconfig><listen>unix:path=${folder}/bus</listen><policy context="default">${allow}</policy></busconfig>`;
  const bus = daemon('dbus-daemon', '--nofork', '--print-address', `--config-file=${file('bus.conf', config)}`);
  const { call } = await desk([], { DBUS_SESSION_BUS_ADDRESS: await bus.nextLine() });

  const missing = { available: false, reason: expect.any(String) };
  expect((await call('capabilities')).value).toMatchObject({
    services: { notifications: missing, tray: missing, sharing: missing, associations: missing },
    ime: missing,
    accessibility: missing,
  });
  const notify = () => call('notifications.show', { id: 'a', title: 'A' });
  expect(await notify()).toMatchObject(failure('unavailable', 'daemon'));
  expect(await call('tray.show', { id: 't', icon: ICON, tooltip: '' })).toMatchObject(failure('unavailable', 'tray'));
  expect(await call('sharing.share', { text: 'A' })).toMatchObject(failure('unavailable', 'macOS'));
  expect(await call('associations.register', { scheme: 'casement-desk' })).toMatchObject(
    failure('unavailable', 'desktop entry'),
  );

  process.kill(bus.pid, 'SIGSTOP');
  const hanging = notify();
  expect(await Promise.race([hanging, call('permissions.query', 'midi')])).toEqual(success('denied'));
  expect(await hanging).toMatchObject(failure('unavailable'));
  process.kill(bus.pid, 'SIGCONT');
});

test('a permission needs the app, the scene and the user', async ({ desk }) => {
  const { page, call, openPlain } = await desk(['--use-fake-device-for-media-stream']);
  const record = (target, wanted) =>
    target.evaluate(
      (kinds) =>
        navigator.mediaDevices.getUserMedia(kinds).then(
          () => 'recording',
          ({ name }) => name,
        ),
      wanted,
    );
  const answer = async (...keys) => {
    await expect.poll(desktopWindows).toContain('Permission');
    await activate('Permission');
    await xdotool('key', ...keys);
    await expect.poll(desktopWindows).not.toContain('Permission');
  };

  expect(await call('permissions.request', 'midi')).toMatchObject(failure('denied', 'desktop.permissions'));
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await call('permissions.query', 'camera')).toEqual(success('prompt'));
  const [camera] = await Promise.all([record(page, { video: true }), answer('Tab', 'space')]);
  expect(camera).toBe('recording');
  expect(await call('permissions.request', 'camera')).toEqual(success('granted'));

  const [microphone] = await Promise.all([call('permissions.request', 'microphone'), answer('Return')]);
  expect(microphone).toEqual(success('denied'));
  expect(await record(page, { video: true, audio: true })).toBe('NotAllowedError');
  expect(await record(await openPlain(), { video: true })).toBe('NotAllowedError');
});

for (const [asker, ask] of [
  ['a program', () => void globalThis.run((env) => env.permissions.request('camera'))],
  ['Chromium', () => void navigator.mediaDevices.getUserMedia({ video: true }).catch(() => {})],
] as const) {
  test(`a permission prompt for ${asker} waits its turn, and goes unanswered with its window`, async ({ desk }) => {
    const { app, page, call, openPlain } = await desk(['--use-fake-device-for-media-stream']);
    const plain = await openPlain();
    await page.evaluate(() => void globalThis.run((env) => env.dialogs.message({ title: 'First', message: 'Hello' })));
    await expect.poll(desktopWindows).toContain('First');
    await page.evaluate(ask);
    await call('capabilities');
    expect(await desktopWindows()).not.toContain('Permission');
    await pressCloseButton('First');
    await expect.poll(desktopWindows).toContain('Permission');
    await native(app, 'Desk', (window) => window.close());
    await expect.poll(desktopWindows).toEqual(['Plain']);
    await expect.poll(() => page.isClosed()).toBe(true);

    await plain.evaluate(() => globalThis.run((env, { scenes }) => env.windows.open(scenes.desk)));
    const next = await windowTitled(app, 'Desk');
    expect(await callIn(next)('permissions.query', 'camera')).toEqual(success('prompt'));
    await next.evaluate(ask);
    await expect.poll(desktopWindows).toContain('Permission');
  });
}

test('a PDF is one page of what the canvas drew, without the shadow', async ({ desk, file, folder }) => {
  const { app, call } = await desk([], { CUPS_SERVER: join(folder, 'no-printers') });
  const pdf = file('own.pdf', (await call('printing.pdf')).value);
  await output('pdftoppm', '-png', '-r', '96', '-singlefile', pdf, pdf);
  const image = PNG.sync.read(readFileSync(`${pdf}.png`));
  expect(image.width).toBeCloseTo(400, -1);
  expect([colorAt(image, 200, 140), colorAt(image, 200, 160), colorAt(image, 5, 295)]).toEqual([
    '#ff0000',
    '#0000ff',
    '#0000ff',
  ]);
  const inkOnFirstLine = Array.from({ length: 100 }, (_, x) => colorAt(image, x, 10));
  expect(new Set(inkOnFirstLine).size).toBeGreaterThan(5);
  expect(await output('pdftotext', pdf, '-')).toBe('');

  const a4 = file('a4.pdf', (await call('printing.pdf', { paper: 'A4' })).value);
  expect(await output('pdfinfo', a4)).toMatch(/Title: +Desk.*Pages: +1\n.*Page size: +84\d\S* x 59\d/s);
  expect(await call('printing.print')).toMatchObject(failure('unavailable', 'no printer'));
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);

  await native(app, 'Desk', (window) => window.minimize());
  await expect.poll(() => native(app, 'Desk', (window) => window.isMinimized())).toBe(true);
  expect(await call('printing.pdf')).toMatchObject(failure('failed', 'minimized'));
});

test('the app becomes the default for its own links and files, and no others', async ({ desk, file, folder }) => {
  mkdirSync(join(folder, 'applications'));
  file('applications/desk.desktop', '[Desktop Entry]\nType=Application\nName=Desk\nExec=true %U\n');
  const { app, call } = await desk([], { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder });
  // A packaged app gets this from its package.json.
  await app.evaluate(({ app: electron }) => electron.setDesktopName('desk.desktop'));
  for (const association of [{ scheme: 'casement-desk' }, { mimeType: 'text/csv' }]) {
    expect(await call('associations.isDefault', association)).toEqual(success(false));
    expect(await call('associations.register', association)).toEqual(success());
    expect(await call('associations.isDefault', association)).toEqual(success(true));
  }
  expect(await call('associations.register', { scheme: 'https' })).toMatchObject(failure('denied', 'schemes'));
  expect(readFileSync(join(folder, 'mimeapps.list'), 'utf8').match(/.+=.+/g)).toEqual([
    'x-scheme-handler/casement-desk=desk.desktop',
    'text/csv=desk.desktop',
  ]);
});
