import { desktopWindows } from './desktop.ts';
import { expect, test, titles, windowTitled } from './fixtures.ts';

test('a page is sandboxed, has no Node, and runs under a strict CSP on the app’s own scheme', async ({ launch }) => {
  const app = await launch('counter');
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

test('a page cannot navigate or open a pop-up', async ({ launch }) => {
  const app = await launch('counter');
  const page = await windowTitled(app, 'Counter');
  expect(await page.evaluate(() => window.open('/index.html'))).toBeNull();
  const prevented = await app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript('location.href = "/other.html"');
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  });
  expect([prevented, page.url(), await titles(app)]).toEqual([true, 'casement://app/index.html', ['Counter']]);
});

test('a page cannot open a native box, a print dialog or a file chooser', async ({ launch }) => {
  const app = await launch('counter');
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

test('the scheme serves the page’s files and nothing beside them', async ({ launch }) => {
  const app = await launch('counter');
  await windowTitled(app, 'Counter');
  const paths = ['app/index.html', 'app/../main.cjs', 'app/%2e%2e/main.cjs', 'app/..%2fmain.cjs', 'other/index.html'];
  const statuses = await app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`casement://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});
