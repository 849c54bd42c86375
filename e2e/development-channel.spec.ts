import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { connectToApp } from '../testing/remote/connect.ts';
import { desktopWindows, pressCloseButton } from './desktop.ts';
import { test as base, expect } from './fixtures.ts';
import { killApp } from './windows.ts';

base.skip(process.platform === 'win32', 'A named pipe has no folder and no modes.');

const NOBODY = 65_534;
const BUILD = join(ROOT, 'e2e/apps/driver/.casement/development');

/** Starts the app as a developer would, and attaches to it. */
const test = base.extend({
  async start({ launch, folder }, use) {
    await use(async (env = {}) => {
      const pointer = join(folder, 'channel');
      const electron = await launch(BUILD, [], { ...env, CASEMENT_CHANNEL: pointer });
      let app;
      await expect.poll(async () => !!(app = await connectToApp(pointer))).toBe(true);
      const home = readFileSync(pointer, 'utf8');
      const file = join(home, 'channel.json');
      const ui = await app.window('editor');
      return { electron, app, ui, pointer, home, file, ...JSON.parse(readFileSync(file, 'utf8')) };
    });
  },
});

/** All that the app says to this text before it hangs up. */
function exchange(address, text) {
  const socket = connect(address).on('error', () => {});
  let heard = '';
  socket.on('data', (data) => (heard += data)).write(text);
  return new Promise((resolve) => socket.on('close', () => resolve(heard)));
}

const calls = (...list) =>
  `${JSON.stringify(list.map(([method, input], id) => ({ kind: 'call', id, method, input })))}\n`;

test('only the user can open the channel’s folder and files, which go at exit', async ({ start }) => {
  const { electron, app, pointer, home, file, address } = await start();
  expect([home, file, address].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600]);
  expect(dirname(address)).toBe(home);
  const ended = once(electron.process(), 'exit');
  await app.quit();
  await ended;
  expect([existsSync(home), await connectToApp(pointer)]).toEqual([false, undefined]);
});

test('the socket stays in its folder when the temporary folder’s path is long', async ({ start, folder }) => {
  const deep = join(folder, 'd'.repeat(100));
  mkdirSync(deep);
  // Node reads this variable and Chromium does not, which could not start with such a folder.
  const { address } = await start({ TMP: deep, TMPDIR: undefined });
  expect(statSync(address).isSocket()).toBe(true);
});

test('a connection without the token gets nothing, and garbage does not hurt the app', async ({ start }) => {
  const { app, ui, address, token } = await start();
  const open = ['request', { type: 'open', scene: 'plain' }];
  for (const text of [
    calls(['windows'], open),
    calls(['hello'], open),
    calls(['hello', token.replace(/.$/, 'x')], open),
    calls(['hello', 'wrong'], ['hello', token], open),
  ]) {
    const answers = JSON.parse(await exchange(address, text));
    expect(new Set(answers.map(({ result }) => result?.error?.code))).toEqual(new Set(['denied']));
  }
  const garbage = ['GET / HTTP/1.1\r\n\r\n', '\0\u00FF\n', 'null\n', '[null]\n', '{}\n', 'x'.repeat(2_000_000)];
  for (const text of [...garbage, calls(['hello', 'x'.repeat(2000)])]) expect(await exchange(address, text)).toBe('');
  expect(await exchange(address, `${calls(['hello', token], ['nothing'], ['page', 7])}?\n`)).toContain('platform');

  await ui.fill('text', 'alive');
  expect([ui.node('text').value, app.windows.length]).toEqual(['alive', 1]);
});

test('the pointer of an app that was killed reads as not running', async ({ start }) => {
  const { electron, pointer, home } = await start();
  await killApp(electron);
  expect(existsSync(home)).toBe(true);
  await expect.poll(() => connectToApp(pointer).catch(String)).toBeUndefined();
  rmSync(home, { recursive: true });
});

test('another user can neither read the token nor connect, and a folder of theirs is not trusted', async ({
  start,
}) => {
  test.skip(process.getuid() !== 0, 'Only root can start a process as another user.');
  const { pointer, home, file, address } = await start();
  const script = `
    try { fs.readFileSync(process.argv[1]); console.log('read'); } catch (error) { console.log(error.code); }
    const socket = net.connect(process.argv[2], () => { console.log('connected'); socket.destroy(); });
    socket.on('error', (error) => console.log(error.code));`;
  const tryAs = (uid) =>
    spawnSync(process.execPath, ['-e', script, file, address], { uid, gid: uid, cwd: '/', encoding: 'utf8' }).stdout;
  expect([tryAs(0), tryAs(NOBODY)]).toEqual(['read\nconnected\n', 'EACCES\nEACCES\n']);
  chownSync(home, NOBODY, NOBODY);
  await expect(connectToApp(pointer)).rejects.toThrow('belongs to another user');
});

test('an attached driver scripts dialogs only from when it asks until it lets go, and settles behind a real one', async ({
  start,
}) => {
  test.skip(process.platform !== 'linux', 'It closes a real dialog with wmctrl.');
  const { app, ui, pointer } = await start();
  const dismissRealDialog = async () => {
    await ui.press('ask');
    expect(ui.node('result').text).not.toBe('cancelled');
    await expect.poll(desktopWindows).toContain('Question');
    await pressCloseButton('Question');
    await ui.waitFor('result', { text: 'cancelled' });
  };
  await dismissRealDialog();

  const other = await connectToApp(pointer);
  await other.answerDialog({ button: 'Keep' });
  await other.answerDialog({ button: 'Keep' });
  await (await other.window('editor')).press('ask');
  await ui.waitFor('result', { text: 'button 0' });
  await other.releaseDialogs();
  await dismissRealDialog();

  await other.answerDialog({ button: 1 });
  await (await other.window('editor')).press('ask');
  await ui.waitFor('result', { text: 'button 1' });
  await other.close();
  await app.settle();
  await dismissRealDialog();
});
