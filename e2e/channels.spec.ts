import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test as base, windowTitled } from './fixtures.ts';
import { native, waitForSpare } from './windows.ts';

const test = base.extend({
  /** Starts a server on loopback that answers a fetch and a WebSocket, and notes each. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async serve({}, use) {
    const stops = [];
    await use(async () => {
      const seen = [];
      const server = createServer((request, response) => {
        seen.push(request.headers.origin);
        response.writeHead(200, { 'access-control-allow-origin': '*' }).end('hello');
      });
      server.on('upgrade', ({ headers }, socket) => {
        seen.push(headers.origin);
        const key = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
        const accept = createHash('sha1').update(key).digest('base64');
        socket.write(
          `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
        );
      });
      server.on('connection', (socket) => stops.push(() => socket.destroy()) && socket.on('error', () => {}));
      await once(server.listen(0, '127.0.0.1'), 'listening');
      stops.push(() => server.close());
      return { port: server.address().port, seen };
    });
    for (const stop of stops) stop();
  },
});

const call = (page, id, input?) => page.evaluate(([name, value]) => globalThis.call(name, value), [id, input]);
const start = (page, id, input?) => page.evaluate(([name, value]) => void globalThis.call(name, value), [id, input]);
const valueOf = async (page, id, input?) => (await call(page, id, input)).value;
const codeOf = async (page, id, input?) => (await call(page, id, input)).error?.code;

async function open(app, scene, title) {
  await app.evaluate((_, id) => globalThis.openScene(id), scene);
  return windowTitled(app, title);
}

test('channels answer in main, and a closed window’s calls are cancelled', async ({ launch, file }) => {
  const app = await launch('channels', [], { TEST_FILE: file('note.txt', 'A note') });
  const home = await windowTitled(app, 'Home');
  expect(await call(home, 'count', 3)).toEqual({ status: 'success', items: [1, 2, 3] });
  expect([await codeOf(home, 'echo', 1), await codeOf(home, 'nothing')]).toEqual(['invalid', 'unknown-service']);
  expect(await valueOf(home, 'title')).toBe('Home');

  const grant = await valueOf(home, 'grant');
  expect(await home.evaluate((granted) => globalThis.read(granted), grant)).toBe('A note');
  expect(await valueOf(home, 'pathOf', grant)).toBe(true);
  expect(await codeOf(home, 'pathOf', { ...grant, id: 'made-up' })).toBe('denied');

  const other = await open(app, 'other', 'Other');
  expect(await codeOf(other, 'title')).toBe('denied');
  await Promise.all([start(home, 'hang'), start(other, 'hang')]);
  await expect.poll(() => valueOf(home, 'state')).toEqual({ hanging: 2 });
  await native(app, 'Other', (window) => window.close());
  await expect.poll(() => valueOf(home, 'state')).toEqual({ hanging: 1 });
});

test('a utility process starts on first use, serves every window, and restarts after a crash', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'database');
  const app = await launch('channels', [], { TEST_FILE: file });
  const home = await windowTitled(app, 'Home');
  const other = await open(app, 'other', 'Other');
  const running = () =>
    app.evaluate(({ app: electron }) =>
      electron
        .getAppMetrics()
        .filter(({ name }) => name === 'database utility')
        .map(({ pid }) => pid),
    );
  expect(await running()).toEqual([]);

  expect(await valueOf(home, 'query', 'native')).toBe('PNG');
  const [pid] = await running();
  expect([await valueOf(home, 'query', ''), await valueOf(other, 'query', '')]).toEqual([
    { pid, window: 1 },
    { pid, window: 2 },
  ]);
  expect((await call(home, 'rows', 2)).items).toEqual([0, 1]);
  expect((await call(home, 'query', 'refuse')).error).toEqual({
    code: 'not-found',
    message: 'No such row.',
    details: { row: 7 },
  });
  expect((await call(home, 'query', 'throw')).error.message).toBe(
    'Channel "query" failed. The app\'s log has the cause.',
  );

  const blocked = call(home, 'query', 'block');
  await expect.poll(() => existsSync(`${file}.blocked`)).toBe(true);
  expect([await valueOf(home, 'echo', 'a'), await valueOf(other, 'echo', 'b')]).toEqual(['a', 'b']);
  writeFileSync(`${file}.released`, '');
  expect((await blocked).status).toBe('success');

  await start(home, 'query', 'wait');
  await expect.poll(() => valueOf(home, 'waits')).toBe(1);
  await home.evaluate(() => globalThis.cancelCall('query'));
  await expect.poll(() => valueOf(home, 'waits')).toBe(0);

  const waiting = codeOf(other, 'query', 'wait');
  await expect.poll(() => valueOf(home, 'waits')).toBe(1);
  expect([await codeOf(home, 'query', 'crash'), await waiting]).toEqual(['failed', 'failed']);
  expect([(await valueOf(other, 'query', '')).pid]).toEqual((await running()).filter((each) => each !== pid));
  expect([await codeOf(home, 'query', 'uncaught'), await valueOf(home, 'waits')]).toEqual(['failed', 0]);

  writeFileSync(`${file}.locked`, '');
  expect([await codeOf(home, 'query', 'crash'), await codeOf(home, 'waits')]).toEqual(['failed', 'failed']);
  const log = join(await app.evaluate(({ app: electron }) => electron.getPath('logs')), 'main.log');
  await expect.poll(() => readFileSync(log, 'utf8')).toContain('The database is locked.');
});

test.describe(() => {
  test.use({ spare: true });

  test('only a scene’s own windows and workers reach its origins, and Casement itself reaches none', async ({
    launch,
    serve,
    folder,
  }) => {
    const [listed, unlisted] = [await serve(), await serve()];
    const netLog = join(folder, 'net-log.json');
    const app = await launch('channels', [`--log-net-log=${netLog}`], { TEST_PORT: String(listed.port) });
    const home = await windowTitled(app, 'Home');
    await waitForSpare(app);
    await expect.poll(() => app.windows().length).toBe(2);
    const spare = app.windows().find((page) => page !== home);
    const online = await open(app, 'online', 'Online');
    const other = await open(app, 'other', 'Other');
    expect(other === spare).toBe(true);

    const reached = (page, { port }) =>
      page.evaluate(async (to) => [...(await globalThis.reach(to)), ...(await globalThis.reachFromWorker(to))], port);
    expect(await reached(online, listed)).toEqual([true, true, true, true]);
    for (const [page, server] of [
      [online, unlisted],
      [home, listed],
      [other, listed],
    ]) {
      expect(await reached(page, server)).toEqual([false, false, false, false]);
    }
    expect([listed.seen, unlisted.seen]).toEqual([Array(4).fill('casement://online.app'), []]);

    await app.close();
    const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
    const targets = events.flatMap(({ params }) =>
      [params?.url, params?.host].filter((each) => typeof each === 'string'),
    );
    const hosts = targets
      .filter((target) => !/^(casement|data):/.test(target))
      .map((target) => target.replace(/^\w+:\/\/|[:/].*/g, ''));
    expect([...new Set(hosts)]).toEqual(['127.0.0.1']);
  });
});

test('a page gets one port, and whatever it sends on that leaves main serving', async ({ launch }) => {
  const app = await launch('channels');
  const home = await windowTitled(app, 'Home');
  const other = await open(app, 'other', 'Other');
  await start(other, 'hang');
  await expect.poll(() => valueOf(home, 'state')).toEqual({ hanging: 1 });

  const answers = await other.evaluate(async () => {
    const second = new MessageChannel();
    let isSecondServed = false;
    second.port1.addEventListener('message', () => (isSecondServed = true));
    second.port1.start();
    second.port1.postMessage([{ kind: 'call', id: 1, method: 'theme.get' }]);
    const posted = new Promise((resolve) => addEventListener('message', resolve, { once: true }));
    postMessage('casement:connect', '/', [second.port2]);
    await posted;

    // Script in the page can always get at the page's own port.
    let port;
    const { postMessage: post } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      if (Array.isArray(message)) [port] = [this];
      post.call(this, message);
    };
    await globalThis.call('echo', '');
    const send = (message) =>
      new Promise((resolve) => {
        // Main also asks a page that has been turned to whether it is alive.
        port.addEventListener('message', ({ data }) => {
          const answer = data.find(({ kind }) => kind === 'result');
          if (answer) resolve(answer.result.error?.code);
        });
        port.postMessage(message);
      });
    const echo = (input) => [{ kind: 'call', id: 1e6, method: 'channel:echo', input }];
    const cycle = {};
    cycle.self = cycle;
    const codes = [];
    for (const message of [
      'text',
      [{ kind: 'call', id: 1e6, method: {} }],
      [{ kind: 'call', id: 1e6, method: 'dialogs.openFile', input: {} }],
      Array(5000).fill(null),
      echo(cycle),
      echo(new Uint8Array(129 * 1024 * 1024)),
      echo(new Blob(['a'])),
    ])
      codes.push(await send(message));
    const large = await globalThis.call('echo', new Uint8Array(16 * 1024 * 1024));
    return { codes, isSecondServed, large: large.value.length, node: typeof require };
  });
  expect(answers).toEqual({
    codes: ['invalid', 'invalid', 'denied', 'too-large', 'too-large', 'too-large', 'invalid'],
    isSecondServed: false,
    large: 16 * 1024 * 1024,
    node: 'undefined',
  });
  expect(await valueOf(home, 'state')).toEqual({ hanging: 1 });

  await other.reload();
  await other.waitForFunction(() => 'call' in globalThis);
  expect([await valueOf(other, 'echo', 'again'), await valueOf(home, 'state')]).toEqual(['again', { hanging: 0 }]);
});
