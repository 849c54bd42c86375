import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { activate, actThroughDesktop, xdotool } from './desktop.ts';
import { test as base, expect, titles, windowTitled } from './fixtures.ts';
import { capture, colorAt } from './pixels.ts';
import { inPage, native, waitForSpare } from './windows.ts';

const BUNDLED = 'casement://web/index.html';
const GREEN = '#00ff00';

const test = base.extend({
  async site({ server }, use) {
    server.requests.length = 0;
    await use(server);
  },

  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const requests = [];
      const server = createServer(({ url, socket }, response) => {
        requests.push(url);
        if (url === '/hang') return;
        if (url === '/broken') socket.destroy();
        else if (url === '/redirect') response.writeHead(302, { location: '/forbidden' }).end();
        else if (url === '/file')
          response.writeHead(200, { 'content-disposition': 'attachment; filename=a.txt' }).end('saved');
        else response.writeHead(200, { 'content-type': 'text/html' }).end(`<title>At ${url}</title>`);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await use({ origin: `http://127.0.0.1:${server.address().port}`, requests });
      server.closeAllConnections();
      server.close();
    },
    { scope: 'worker' },
  ],
});

async function start(launch, env = {}) {
  const app = await launch('web', [], env);
  const page = await windowTitled(app, 'Browser');
  const send = (message) => page.evaluate((sent) => globalThis.send(sent), message);
  /** Waits for an entry of the program's log, and takes it out. */
  const heard = async (entry) => {
    let index;
    await expect(async () => {
      const log = await page.evaluate(() => globalThis.log);
      expect(log).toContainEqual(expect.objectContaining(entry));
      index = log.findIndex((each) => expect.objectContaining(entry).asymmetricMatch(each));
    }).toPass({ timeout: 10_000, intervals: [20] });
    await page.evaluate((at) => globalThis.log.splice(at, 1), index);
  };
  const inGuest = (code) =>
    app.evaluate(({ webContents }, source) => {
      const guest = webContents.getAllWebContents().find((each) => each.getType() === 'webview');
      return guest.mainFrame.executeJavaScript(source, true);
    }, code);
  /** With the desktop's pointer, so that Chromium decides who gets it. */
  const click = async (testId, across = 0.5, down = 0.5) => {
    const box = await page.getByTestId(testId).boundingBox();
    const { x, y } = await native(app, 'Browser', (window) => window.getContentBounds());
    const at = [x + box.x + box.width * across, y + box.y + box.height * down];
    await xdotool('mousemove', ...at.map((each) => String(Math.round(each))), 'click', '1');
  };
  const color = async (x, y) => colorAt(await capture(app, { x, y: Math.floor(y), width: 1, height: 1 }), 0, 0);
  await heard({ type: 'title', title: 'Bundled' });
  await heard({ type: 'navigated', url: BUNDLED });
  await heard({ type: 'loading', isLoading: false });
  await expect.poll(() => color(20, 300)).toBe(GREEN);
  return { app, page, send, heard, inGuest, click, color, call: (call, input) => send({ call, input }) };
}

const denied = { error: expect.objectContaining({ code: 'denied' }) };
const guests = (app) =>
  app.evaluate(
    ({ webContents }) => webContents.getAllWebContents().filter((each) => each.getType() === 'webview').length,
  );

test('a controller loads, goes back and forward, reloads, stops and posts', async ({ reopen, site }) => {
  const { origin, requests } = site;
  const { page, call, heard, inGuest } = await start(reopen, { TEST_ORIGIN: origin });
  await call('post', { n: [1, '<b>'] });
  await heard({ type: 'message', origin: 'casement://web', data: { echo: { n: [1, '<b>'] } } });

  await call('load', `${origin}/a`);
  await heard({ type: 'navigated', url: `${origin}/a`, canGoBack: true, canGoForward: false });
  await heard({ type: 'title', title: 'At /a' });
  await inGuest('casement.postMessage(7)');
  await heard({ type: 'message', origin, data: 7 });
  await call('back');
  await heard({ type: 'navigated', url: BUNDLED, canGoBack: false, canGoForward: true });
  await call('post', 'meant for the site');
  await heard(denied);
  await call('forward');
  await heard({ type: 'navigated', url: `${origin}/a` });
  requests.length = 0;
  await call('reload');
  await expect.poll(() => requests).toContain('/a');
  await heard({ type: 'navigated', url: `${origin}/a` });

  await call('load', `${origin}/hang`);
  await expect.poll(() => requests).toContain('/hang');
  const isLoading = () => page.evaluate(() => globalThis.log.findLast(({ type }) => type === 'loading').isLoading);
  await expect.poll(isLoading).toBe(true);
  await call('stop');
  await expect.poll(isLoading).toBe(false);
  await expect.poll(() => inGuest('location.pathname')).toBe('/a');
});

test('a failed load and a crash are reported and shown, and the view recovers', async ({ reopen, site }) => {
  const { app, page, call, heard, color } = await start(reopen, { TEST_ORIGIN: site.origin });
  for (const url of [`${site.origin}/broken`, 'casement://web/missing.html', 'casement://web/..%2Fmain.cjs']) {
    await call('load', url);
    await heard({ type: 'load-failed', url });
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
  }
  await call('load', BUNDLED);
  await heard({ type: 'navigated', url: BUNDLED });
  await expect(page.getByRole('alert')).toHaveCount(0);

  await app.evaluate(({ webContents }) => {
    const guest = webContents.getAllWebContents().find((each) => each.getType() === 'webview');
    process.kill(guest.getOSProcessId(), 'SIGKILL');
  });
  await heard({ type: 'crashed' });
  await expect(page.getByRole('alert')).toContainText('stopped working');
  await call('reload');
  await expect.poll(() => color(20, 300)).toBe(GREEN);
});

test('redirects, frames, pop-ups, downloads and permissions each need the app’s yes', async ({ reopen, site }) => {
  const { origin, requests } = site;
  const { app, call, heard, inGuest } = await start(reopen, { TEST_ORIGIN: origin });
  const forbidden = { type: 'blocked', what: 'navigation', url: `${origin}/forbidden` };
  await call('load', `${origin}/a`);
  await heard({ type: 'title', title: 'At /a' });
  await call('load', `${origin}/redirect`);
  await heard(forbidden);
  await inGuest(`void document.body.append(Object.assign(document.createElement('iframe'), { src: '/forbidden' }))`);
  await heard(forbidden);
  await inGuest(`location.href = '${BUNDLED}'`);
  await heard({ type: 'blocked', what: 'navigation', url: BUNDLED });
  await inGuest(`void open('/b')`);
  await heard({ type: 'blocked', what: 'pop-up', url: `${origin}/b` });
  await inGuest(`location.href = '/file'`);
  await heard({ type: 'blocked', what: 'download', url: `${origin}/file` });
  expect(await inGuest('Notification.requestPermission()')).toBe('denied');
  expect(requests.filter((path) => ['/forbidden', '/b'].includes(path))).toEqual([]);
  expect(await titles(app)).toEqual(['Browser']);
});

test('the embedding page gets no further by using the element itself', async ({ reopen, site, file }) => {
  const { app, page, send, call, heard, inGuest } = await start(reopen, { TEST_ORIGIN: site.origin });
  const local = pathToFileURL(file('private.txt', 'private')).href;
  for (const url of [local, 'casement://app/index.html', 'data:text/html,a', 'not a URL']) {
    await call('load', url);
    await heard(denied);
  }
  const outcomes = await page.evaluate(
    async ([target, forbidden]) => {
      const view = document.querySelector('webview');
      const uses = [
        () => view.loadURL(target),
        () => view.loadURL(forbidden),
        () => view.executeJavaScript('1'),
        () => view.capturePage(),
        () => view.paste(),
      ];
      return (await Promise.allSettled(uses.map(async (use) => use()))).map(({ status }) => status);
    },
    [local, `${site.origin}/forbidden`],
  );
  expect(outcomes).toEqual(Array.from({ length: 5 }, () => 'rejected'));

  // The element's `src` follows the page, so the ticket shows only while the element is new.
  await send({ isShown: false });
  await expect.poll(() => guests(app)).toBe(0);
  await page.evaluate(() => {
    const note = () => (globalThis.ticket ??= document.querySelector('webview')?.getAttribute('src'));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await send({ isShown: true });
  await heard({ type: 'title', title: 'Bundled' });
  const replace = (src) => {
    const view = document.querySelector('webview');
    const [stray, twin] = [document.createElement('webview'), document.createElement('webview')];
    const wishes = {
      src: globalThis.ticket,
      nodeintegration: '',
      webpreferences: 'sandbox=no,contextIsolation=no',
    };
    for (const [name, value] of Object.entries(wishes)) twin.setAttribute(name, value);
    stray.setAttribute('src', src);
    view.replaceWith(stray, twin);
  };
  await inPage(app, 'Browser', `(${String(replace)})('${site.origin}/forbidden')`);
  await heard({ type: 'title', title: 'Bundled' });
  expect(await inGuest('[typeof require, location.href]')).toEqual(['undefined', BUNDLED]);
  await expect.poll(() => guests(app)).toBe(1);
  expect(site.requests).toEqual([]);
});

test('what the app approves goes ahead', async ({ launch, site, folder }) => {
  const { call, heard, inGuest } = await start(launch, { TEST_ORIGIN: site.origin, TEST_DOWNLOADS: folder });
  await call('load', `${site.origin}/a`);
  await heard({ type: 'title', title: 'At /a' });
  expect(await inGuest('Notification.requestPermission()')).toBe('granted');
  await inGuest(`void open('/b')`);
  await heard({ type: 'title', title: 'At /b' });
  await inGuest(`location.href = '/file'`);
  const saved = join(folder, 'a.txt');
  await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toBe('saved');
});

test.describe(() => {
  test.use({ spare: true });

  test('only a scene that lists the service has the tag, and it never comes from the spare', async ({ launch }) => {
    const { app } = await start(launch);
    await waitForSpare(app);
    await app.evaluate(() => globalThis.openScene('browser'));
    await expect.poll(() => guests(app)).toBe(2);
    await app.evaluate(() => globalThis.openScene('plain'));
    const plain = await windowTitled(app, 'Plain');
    expect(await plain.evaluate(() => 'loadURL' in document.createElement('webview'))).toBe(false);
  });
});

test('the page follows moves, resizes, scrolls and clips, without loading again', async ({ reopen }) => {
  const { page, send, inGuest, color } = await start(reopen);
  await inGuest('window.mark = 1');
  await send({ width: 500, isSwapped: true, isBusy: true });
  await expect.poll(() => inGuest('[innerWidth, innerHeight]')).toEqual([500, 300]);
  await expect.poll(() => color(510, 300)).toBe(GREEN);
  expect(await color(5, 300)).not.toBe(GREEN);
  await send({ width: 0, isSwapped: false, isBusy: false });
  await expect.poll(() => color(100, 300)).not.toBe(GREEN);
  await send({ width: 400 });
  await expect.poll(() => color(100, 300)).toBe(GREEN);

  const { y } = await page.getByTestId('scroll').boundingBox();
  await page.getByTestId('scroll').evaluate((element) => element.scrollTo(0, 200));
  await expect.poll(() => color(300, y + 102)).not.toBe(GREEN);
  expect([await color(300, y + 98), await color(300, y + 1)]).toEqual([GREEN, GREEN]);
  expect(await color(300, y - 2)).not.toBe(GREEN);
  expect(await inGuest('window.mark')).toBe(1);
});

test('by default a page goes nowhere, and has no Node and none of the app’s storage', async ({ reopen, site }) => {
  const { app, page, call, heard, inGuest } = await start(reopen);
  await call('load', `${site.origin}/a`);
  await heard(denied);
  await inGuest(`location.href = '${site.origin}/b'`);
  await heard({ type: 'blocked', what: 'navigation', url: `${site.origin}/b` });
  expect(await inGuest(`fetch('${site.origin}/c').catch(() => 'refused')`)).toBe('refused');
  expect(site.requests).toEqual([]);

  await page.evaluate(() => localStorage.setItem('secret', '1'));
  expect(await inGuest('[typeof require, typeof process, Object.keys(casement), localStorage.length]')).toEqual([
    'undefined',
    'undefined',
    ['postMessage', 'onMessage'],
    0,
  ]);
  const facts = await app.evaluate(({ webContents, session }) => {
    const guest = webContents.getAllWebContents().find((each) => each.getType() === 'webview');
    return { ...guest.getLastWebPreferences(), isShared: guest.session === session.defaultSession };
  });
  expect(facts).toMatchObject({ sandbox: true, contextIsolation: true, webviewTag: false, isShared: false });
});

test('an app’s own element keeps its style, pointer, keys and clipboard, and is disposed', async ({ reopen }) => {
  const { page, send, heard } = await start(reopen);
  const input = page.getByRole('group', { name: 'Editor' }).getByRole('textbox', { name: 'Note' });
  await expect(input).toHaveCSS('opacity', '1');
  await expect(input).toHaveCSS('position', 'static');
  await input.click();
  await page.keyboard.type('a b');
  for (const key of ['a', 'c', 'v', 'v']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(page.getByTestId('note')).toHaveAccessibleName('Note: a ba b');
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(input).toHaveValue('');
  await page.getByTestId('note').click();
  await expect(input).toHaveValue('set');
  await send({ isShown: false });
  await heard({ type: 'disposed' });
  await expect(input).toHaveCount(0);
});

test('the Edit menu, on which macOS’s keys depend, works in a page and in an app’s own element', async ({ reopen }) => {
  const { app, page, inGuest, click } = await start(reopen);
  const choose = (id) => app.evaluate((_, name) => globalThis.chooseInMenu(name), id);
  await app.evaluate(({ clipboard }) => clipboard.writeText('pasted'));
  await page.getByRole('textbox', { name: 'Note' }).click();
  await choose('paste');
  await expect(page.getByTestId('note')).toHaveAccessibleName('Note: pasted');

  await click('page', 0.1, 0.06);
  await expect.poll(() => inGuest('document.hasFocus() && document.activeElement.id')).toBe('first');
  await choose('paste');
  await expect.poll(() => inGuest('first.value')).toBe('pasted');
  await choose('select-all');
  await expect.poll(() => inGuest('first.selectionEnd - first.selectionStart')).toBe(6);
});

test('a dialog, a sheet and a popover lie above the page and take clicks while it shows', async ({ reopen }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  const { page, send, inGuest, click, color } = await start(reopen);
  await activate('Browser');
  await send({ width: 700 });
  await inGuest(`window.clicks = 0; addEventListener('mousedown', () => clicks++)`);
  const isGreenish = async (x, y) => /^#[0-3].[6-f].[0-3].$/.test(await color(x, y));
  for (const [index, over] of ['dialog', 'sheet', 'popover'].entries()) {
    await send({ over });
    await page.getByTestId('count').hover();
    const { x, y } = await page.getByTestId('count').boundingBox();
    await expect.poll(() => isGreenish(x + 4, y + 16), { message: over }).toBe(false);
    expect(await isGreenish(670, 340), over).toBe(true);
    await click('count');
    await expect(page.getByTestId('presses')).toHaveText(String(index + 1));
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await inGuest('clicks')).toBe(0);

  await click('before');
  await expect(page.getByRole('dialog')).toBeVisible();
  await click('page', 0.8, 0.8);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await inGuest('clicks')).toBe(1);
});

test('Tab goes through the page and the app’s element, both ways, and keys follow clicks', async ({ reopen }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  const { page, inGuest, click } = await start(reopen);
  await activate('Browser');
  const focused = async () => {
    const name = await page.evaluate(() => {
      const { localName, dataset, ariaLabel, textContent } = document.activeElement;
      return localName === 'webview' ? undefined : (dataset.testid ?? ariaLabel ?? textContent);
    });
    return name ?? inGuest('document.hasFocus() && document.activeElement.id');
  };
  await page.getByTestId('before').focus();
  const stops = ['before', 'scroll', 'first', 'last', 'after', 'Note', 'Clear', 'note'];
  for (const [key, expected] of [
    ['Tab', stops.slice(1)],
    ['shift+Tab', stops.toReversed().slice(1)],
  ]) {
    for (const stop of expected) {
      await xdotool('key', key);
      await expect.poll(focused, { message: key }).toBe(stop);
    }
  }

  await click('page', 0.1, 0.06);
  await expect.poll(focused).toBe('first');
  await xdotool('type', 'in');
  await expect.poll(() => inGuest('first.value')).toBe('in');
  await click('after');
  await expect.poll(focused).toBe('after');
  await xdotool('type', 'out');
  await expect(page.getByTestId('after')).toHaveValue('out');
});

test('a frameless window with a web view drags by its bar, whose button still clicks', async ({ reopen }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  const { app, page, click } = await start(reopen);
  const bounds = () => native(app, 'Browser', (window) => window.getContentBounds());
  const { x, y } = await bounds();
  await xdotool('mousemove', `${x + 200}`, `${y + 20}`, 'mousedown', '1');
  const drag = () => xdotool('mousemove_relative', '--sync', '10', '0').then(async () => (await bounds()).x - x);
  await expect.poll(drag, { intervals: [20] }).toBeGreaterThan(50);
  await xdotool('mouseup', '1');
  await click('bar');
  await expect(page.getByTestId('presses')).toHaveText('1');
});

test('a page that floods its window with messages is ended, and can start again', async ({ reopen }) => {
  const { app, page, call, heard, inGuest, color } = await start(reopen);
  // A slow machine would take the messages no faster than their budget comes back.
  await app.evaluate(
    () =>
      void (performance.now = (
        (now) => () =>
          now
      )(performance.now())),
  );
  await inGuest('setTimeout(() => { for (let n = 0; n < 50; n++) casement.postMessage(" ".repeat(1e6)); })');
  await expect(page.getByRole('alert')).toContainText('too many messages', { timeout: 30_000 });
  await page.evaluate(() => void globalThis.log.splice(0));
  await call('reload');
  await heard({ type: 'navigated', url: BUNDLED });
  await expect.poll(() => color(20, 300)).toBe(GREEN);
});

test('opening and closing a view leaves no process behind, and nor does closing the window', async ({ launch }) => {
  const { app, send, heard } = await start(launch);
  const renderers = () =>
    app.evaluate((electron) => electron.app.getAppMetrics().filter(({ type }) => type === 'Tab').length);
  await app.evaluate(() => globalThis.openScene('plain'));
  await windowTitled(app, 'Plain');
  const baseline = (await renderers()) - 1;
  for (let cycle = 0; cycle < Number(process.env.CASEMENT_RUNS ?? 5); cycle++) {
    await send({ isShown: false });
    await heard({ type: 'disposed' });
    await send({ isShown: true });
    await heard({ type: 'title' });
  }
  await send({ isShown: false });
  await expect.poll(renderers).toBe(baseline);
  expect(await guests(app)).toBe(0);

  await send({ isShown: true });
  await heard({ type: 'title' });
  const order = await app.evaluate(async ({ webContents }) => {
    const guest = webContents.getAllWebContents().find((each) => each.getType() === 'webview');
    const ended = [];
    const ends = Object.entries({ guest, window: guest.hostWebContents }).map(
      ([name, contents]) => new Promise((resolve) => contents.once('destroyed', () => resolve(ended.push(name)))),
    );
    guest.getOwnerBrowserWindow().close();
    await Promise.all(ends);
    return ended;
  });
  expect(order).toEqual(['guest', 'window']);
  await expect.poll(renderers).toBe(baseline - 1);
});

test('the gallery shows its bundled page, which a screen reader can work', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  const app = await launch('gallery', ['--force-renderer-accessibility']);
  const page = await windowTitled(app, 'Gallery');
  await page.getByTestId('nav.web-view').click();
  await expect(page.getByTestId('web.title')).toHaveText('Handbook');
  const press = (role) => actThroughDesktop(role, 'Send to the app');
  // The role's name depends on the version of AT-SPI.
  await expect.poll(async () => (await press('button')) || press('push button')).not.toBe('');
  await expect(page.getByTestId('web.news')).toHaveText('The page sent "Hello".');
});
