import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, windowTitled } from './fixtures.ts';
import { hang, native } from './windows.ts';

test('a password that main or a utility process quotes is in neither the log nor the terminal', async ({ launch }) => {
  const app = await launch('login');
  let printed = '';
  for (const stream of [app.process().stdout, app.process().stderr]) stream.on('data', (text) => (printed += text));
  const file = join(await app.evaluate(({ app: electron }) => electron.getPath('logs')), 'main.log');
  const log = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  const field = (await windowTitled(app, 'Login')).getByLabel('Password');
  await field.fill('hunter2');
  await field.press('Enter');
  for (const words of ['Main refuses', 'Nobody waits for', 'The database refuses'])
    for (const read of [log, () => printed]) await expect.poll(read).toContain(`${words} [redacted]`);
  await expect.poll(log).toContain('stopped, with exit code 1');
  expect(log() + printed).not.toContain('hunter2');
});

test('a window that the app makes for itself gets no permission and opens no other', async ({ launch }) => {
  const app = await launch('counter');
  await windowTitled(app, 'Counter');
  const answers = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { partition: 'own' } });
    webContents.session.protocol.handle('https', () => new Response('Own'));
    await webContents.loadURL('https://own.invalid/');
    return webContents.executeJavaScript(
      'Promise.all([Notification.requestPermission(), open("about:blank") === null])',
      true,
    );
  });
  expect(answers).toEqual(['denied', true]);
});

test('a click on a hung page offers a restart, which brings the window back', async ({ launch }) => {
  const app = await launch('counter');
  await windowTitled(app, 'Counter');
  await hang(app, 'Counter');
  const [message, text] = await app.evaluate(async ({ BrowserWindow, dialog }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    let asked;
    dialog.showMessageBox = async (_, options) => {
      asked = options.message;
      return { response: options.buttons.indexOf('Restart window') };
    };
    for (const type of ['mouseDown', 'mouseUp']) webContents.sendInputEvent({ type, x: 1, y: 1, button: 'left' });
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    const shown = `new Promise(function look(done) { document.body.textContent.includes('Count') ? done(document.body.textContent) : requestAnimationFrame(() => look(done)); })`;
    return [asked, await webContents.executeJavaScript(shown)];
  });
  expect([message, text]).toEqual(['“Counter” is not responding.', expect.stringContaining('Count: 0')]);
});

test('a minimized window comes back minimized', async ({ launch }) => {
  const first = await launch('channels');
  await windowTitled(first, 'Home');
  await first.evaluate(() => globalThis.openScene('other'));
  await expect.poll(() => native(first, 'Other', (window) => window?.isVisible())).toBe(true);
  await native(first, 'Other', (window) => new Promise((done) => window.once('minimize', () => done(true)).minimize()));
  await first.close();
  const second = await launch('channels');
  await expect.poll(() => native(second, 'Other', (window) => window?.isMinimized())).toBe(true);
  await expect.poll(() => native(second, 'Home', (window) => window?.isFocused())).toBe(true);
});
