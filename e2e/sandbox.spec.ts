import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { BUNDLE } from '../shared/bundle.ts';
import { killGroup } from '../testing/playwright/end-process.ts';
import { activate, desktopWindows, xdotool } from './desktop.ts';
import { expect, launchArguments, test, titles, windowTitled } from './fixtures.ts';
import { inPage, killRenderer } from './windows.ts';

test('a page is sandboxed, has no Node, and runs under a strict CSP on the app’s own scheme', async ({ reopen }) => {
  const app = await reopen('counter');
  const page = await windowTitled(app, 'Counter');
  expect(page.url()).toBe('casement://app/index.html');
  expect(
    await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);

  const blocked = await page.evaluate(async () => {
    const violation = () =>
      new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), { once: true }),
      );
    const inline = violation();
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const directives = [await inline];
    const fetching = violation();
    await fetch('/index.html').catch(() => {});
    return [...directives, await fetching, window.ran, await Notification.requestPermission()];
  });
  expect(blocked).toEqual(['script-src-elem', 'connect-src', undefined, 'denied']);
});

test('a page cannot navigate or open a pop-up', async ({ reopen }) => {
  const app = await reopen('counter');
  const page = await windowTitled(app, 'Counter');
  expect(await page.evaluate(() => window.open('/index.html'))).toBeNull();
  const prevented = await app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript('location.href = "/other.html"');
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  });
  expect([prevented, page.url(), await titles(app)]).toEqual([true, 'casement://app/index.html', ['Counter']]);
});

test('a page cannot open a native box, a print dialog or a file chooser', async ({ reopen }) => {
  const app = await reopen('counter');
  const page = await windowTitled(app, 'Counter');
  // Without a listener, Playwright would dismiss a box itself.
  page.on('dialog', () => {});
  const script = `(async () => {
    let printed = false;
    onbeforeprint = () => (printed = true);
    print();
    alert('Hello');
    return [printed, confirm('Sure?'), await showOpenFilePicker().catch(({ name }) => name)];
  })()`;
  const outcome = await app.evaluate(async ({ BrowserWindow }, code) => {
    const contents = BrowserWindow.getAllWindows().find((window) => window.isVisible()).webContents;
    const results = await contents.executeJavaScript(code, true);
    const taken = new Promise((resolve) =>
      contents.debugger.on('message', (_, method) => method === 'Page.fileChooserOpened' && resolve('taken')),
    );
    await contents.executeJavaScript(`Object.assign(document.createElement('input'), { type: 'file' }).click()`, true);
    return [...results, await taken];
  }, script);
  expect(outcome).toEqual([false, false, 'AbortError', 'taken']);
  if (process.platform === 'linux') expect(await desktopWindows()).toEqual(['Counter']);
});

test('the scheme serves the page’s files and nothing beside them', async ({ reopen }) => {
  const app = await reopen('counter');
  await windowTitled(app, 'Counter');
  const paths = ['app/index.html', 'app/../main.cjs', 'app/%2e%2e/main.cjs', 'app/..%2fmain.cjs', 'other/index.html'];
  const statuses = await app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`casement://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('only the app’s own pages get grants for dropped paths', async ({ reopen, file }) => {
  const app = await reopen('counter');
  await windowTitled(app, 'Counter');
  const grants = await app.evaluate(
    async ({ BrowserWindow }, path) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { nodeIntegration: true, contextIsolation: false },
      });
      await other.loadURL('about:blank');
      return other.webContents.executeJavaScript(
        `require('electron').ipcRenderer.invoke('casement:file-drop', [${JSON.stringify(path)}])`,
      );
    },
    file('a.txt', ''),
  );
  expect(grants).toEqual([]);
});

test('a page has no WebRTC, in no frame and not after a crash, and its hints connect to nothing', async ({
  launch,
}) => {
  let connections = 0;
  const server = createServer((socket) => socket.end(() => connections++)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // This scene may show file choosers, which the same debugger would otherwise take.
  const app = await launch('workbench');
  await windowTitled(app, 'Workbench');
  const script = `(() => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: 'http://127.0.0.1:${server.address().port}' }));
    const frame = document.body.appendChild(document.createElement('iframe')).contentWindow;
    return [window, frame].flatMap((each) => [typeof each.RTCPeerConnection, typeof each.webkitRTCPeerConnection]);
  })()`;
  const none = Array(4).fill('undefined');
  expect(await inPage(app, 'Workbench', script)).toEqual(none);
  await killRenderer(app, 'Workbench');
  await expect.poll(() => inPage(app, 'Workbench', script)).toEqual(none);
  expect(connections).toBe(0);
  server.close();
});

test('audio among the app’s assets can seek', async ({ launch, folder }) => {
  const build = join(folder, 'build');
  cpSync(join(ROOT, 'dist/examples/counter'), build, { recursive: true });
  // The header of 1,000 seconds of 8-bit mono at 8 kHz.
  const header = '5249464624127a0057415645666d74201000000001000100401f0000401f0000010008006461746100127a00';
  writeFileSync(
    join(build, BUNDLE.pages, 'long.wav'),
    Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(8e6, 128)]),
  );
  const page = await windowTitled(await launch(build), 'Counter');
  const reached = await page.evaluate(async () => {
    const audio = new Audio('/long.wav');
    const next = (type) =>
      new Promise((resolve) => [type, 'error'].forEach((each) => audio.addEventListener(each, resolve)));
    await next('loadedmetadata');
    audio.currentTime = 900;
    await next('seeked');
    return [audio.currentTime, audio.error?.message];
  });
  expect(reached).toEqual([900, undefined]);
});

test('an AppImage whose launcher has dropped the sandbox runs only if the user agrees, and asks once', async ({
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux has AppImages.');
  const executable = realpathSync(process.env.CASEMENT_ELECTRON_EXECUTABLE);
  const env = { ...process.env, APPDIR: dirname(executable), APPIMAGE: join(folder, 'Counter.AppImage') };
  const run = async (work) => {
    const child = spawn(executable, launchArguments(folder, 'counter', ['--no-sandbox']), { env, detached: true });
    const ended = once(child, 'exit');
    try {
      await work(ended);
    } finally {
      await killGroup(child);
    }
  };
  const answer = async (...keys) => {
    await expect.poll(desktopWindows).toEqual(['No sandbox']);
    await activate('No sandbox');
    await xdotool('key', ...keys);
  };
  const opened = () => expect.poll(() => existsSync(join(folder, 'profile/windows')), { timeout: 30_000 }).toBe(true);

  await run(async (ended) => {
    await answer('Return');
    expect([await ended, existsSync(join(folder, 'profile/windows'))]).toEqual([[0, null], false]);
  });
  await run(() => answer('Tab', 'Return').then(opened));
  rmSync(join(folder, 'profile/windows'), { recursive: true });
  await run(opened);
});
