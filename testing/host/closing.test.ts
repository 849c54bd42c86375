import { describe, expect, test, vi } from 'vitest';
import { requestQuit } from '../../shared/host/held-close.ts';
import { streamTo } from '../../shared/host/host-service-bridge.ts';
import { ensureWindow } from '../../shared/host/window-requests.ts';
import { setUp } from './host.fixture.ts';

const explode = () => {
  throw new Error('Boom');
};
const checkpoint = ({ page }, value) => page.call('page.checkpoint', { version: 1, patches: [{ path: [], value }] });
const values = (storage) => storage.load().map((saved) => saved.checkpoint?.value);

describe('a window closes once, in a fixed order', () => {
  const ORDER = ['cancel work', 'close', 'disposeRenderer', 'destroy', 'unbind', 'remove', 'closed', 'exit'];

  async function watched(failing?) {
    const world = setUp();
    const { host, pass } = world;
    const native = await world.connect('home');
    const order = [];
    const { map, slots, platform, bridge, events } = host;
    const steps = {
      close: native.far,
      disposeRenderer: native,
      destroy: native,
      unbind: map,
      remove: slots,
      exit: platform,
    };
    for (const [name, owner] of Object.entries(steps)) {
      const real = owner[name].bind(owner);
      owner[name] = (id) => {
        order.push(name);
        return name === failing ? explode() : real(id);
      };
    }
    bridge.provide({ 'theme.get': (_, caller) => streamTo(caller, () => () => order.push('cancel work')) });
    void native.page.call('theme.get');
    events.listen('window', ({ change }) => order.push(change));
    await pass();
    return { ...world, native, order };
  }

  const STARTS = {
    'main asks': ({ close }) => void close(1),
    'its page asks': ({ native }) => void native.page.call('windows.request', { type: 'close', window: 1 }),
    'the user asks': ({ native }) => native.report({ type: 'close-requested' }),
    'the app quits': ({ host }) => void requestQuit(host),
    'it is destroyed': ({ native }) => native.report({ type: 'closed' }),
    'even its error screen keeps crashing': ({ native }) => {
      for (let crash = 0; crash < 10; crash++) native.report({ type: 'crashed', reason: 'oom' });
    },
  };

  test.each([...Object.keys(STARTS), 'all happen at once'])('when %s', async (name) => {
    const world = await watched();
    for (const start of STARTS[name] ? [STARTS[name]] : Object.values(STARTS)) start(world);
    await world.pass();
    expect([world.order, world.clock.pendingTimers]).toEqual([ORDER, 0]);
  });

  test.each(['close', 'disposeRenderer', 'destroy'])('even if %s throws', async (failing) => {
    const { close, pass, order, log } = await watched(failing);
    await close(1);
    await pass();
    expect([order, log]).toEqual([ORDER, ['[home] A step of closing failed: Boom']]);
  });

  test('even if it cannot say where it is as the app quits', async () => {
    const { host, native, order } = await watched();
    native.placement = explode;
    expect([await requestQuit(host), order]).toEqual([true, ORDER]);
  });
});

describe('a family', () => {
  test('has as its parent the window named, or else the one that asks, or else the primary one', async () => {
    const { host, natives, open, connect } = setUp();
    await open('home');
    const { page } = await connect('home');
    await page.call('windows.request', { type: 'open', scene: 'tool' });
    await page.call('windows.request', { type: 'open', scene: 'sheet', parent: 3 });
    await open('sheet');
    expect(host.registry.all.map(({ parent }) => parent)).toEqual([undefined, undefined, 2, 3, 1]);
    expect(natives[3].spec.parent).toBe(natives[2]);
  });

  test('closes from the youngest up, and not at all if a child refuses', async () => {
    const { open, connect, close, heard, ids } = setUp();
    await Promise.all([open('home'), open('tool')]);
    const sheet = await connect('sheet', undefined, { parent: 2 });
    const events = heard('window');
    sheet.behaviour = 'holds';
    expect(await close(1)).toMatchObject({ reason: { code: 'held' } });
    await sheet.answer(false);
    expect([ids(), sheet.calls]).toEqual([[1, 2, 3], ['focus']]);
    await close(1);
    await sheet.answer(true);
    expect(events.map(({ window, change }) => `${window} ${change}`)).toEqual(['3 closed', '2 closed', '1 closed']);
  });
});

describe('a page that hangs', () => {
  test('keeps other requests waiting for 1 s, and closes after 5 s with its checkpoint kept', async () => {
    const { connect, open, close, pass, ids, storage } = setUp();
    const native = await connect('item', { id: 1 });
    await checkpoint(native, 'work');
    native.behaviour = 'hangs';
    const done = vi.fn();
    void Promise.all([close(1), open('home')]).then(done);
    await pass(1000);
    expect(done.mock.calls).toMatchObject([[[{ reason: { code: 'held' } }, { status: 'opened' }]]]);
    await pass(3999);
    expect(ids()).toEqual([1, 2]);
    await pass(1);
    expect([ids(), values(storage)]).toEqual([[2], ['work', undefined]]);
  });

  test('while it holds a quit lets the app go, however long the user had been thinking', async () => {
    const { host, connect, pass, exits } = setUp();
    const native = await connect('home');
    native.behaviour = 'holds';
    void requestQuit(host);
    await pass(60_000);
    expect(exits).toHaveLength(0);
    native.behaviour = 'hangs';
    await pass(6000);
    expect(exits).toHaveLength(1);
  });

  test('leaves its checkpoint to the next window with its key', async () => {
    const { connect, close, pass, storage } = setUp({ name: 'mac' });
    const hung = await connect('item', { id: 1 });
    await checkpoint(hung, 'old');
    hung.behaviour = 'hangs';
    void close(1);
    await pass(5000);
    const next = await connect('item', { id: 1 });
    expect((await next.page.call('page.boot', undefined)).value.checkpoint.value).toBe('old');
    await checkpoint(next, 'new');
    const { host, ids } = setUp({ storage });
    expect([ids(), host.session.get(1).checkpoint.value, values(storage)]).toEqual([[1], 'new', ['new']]);
  });
});

describe('the app', () => {
  test('ends with its last window, unless a request is about to open another', async () => {
    const { open, close, pass, exits } = setUp();
    await Promise.all([open('home'), close(1), open('home')]);
    await pass();
    expect(exits).toHaveLength(0);
    await close(2);
    await pass();
    expect([exits.length, await open('home')]).toMatchObject([1, { reason: { code: 'unavailable' } }]);
  });

  test('outlives its windows on macOS, where activation opens one if there is none', async () => {
    const { host, open, close, pass, ids, exits } = setUp({ name: 'mac' });
    await open('item', { id: 1 });
    ensureWindow(host);
    await pass();
    expect(ids()).toEqual([1]);
    await close(1);
    ensureWindow(host);
    ensureWindow(host);
    await pass();
    expect([host.registry.all, exits]).toMatchObject([[{ scene: 'home', primary: true }], []]);
  });

  test('asks a window that opened while a quit was held', async () => {
    const { host, connect, pass, ids } = setUp();
    const first = Object.assign(await connect('home'), { behaviour: 'holds' });
    const quitting = requestQuit(host);
    await pass();
    const late = Object.assign(await connect('home'), { behaviour: 'holds' });
    await first.answer(true);
    await late.answer(false);
    expect([await quitting, ids()]).toEqual([false, [1, 2]]);
  });
});

test('a page that died just before it was asked to close is asked once it is back', async () => {
  const { connect, close, pass, ids } = setUp();
  const native = await connect('home');
  await checkpoint(native, 'work');
  native.behaviour = 'hangs';
  void close(1);
  await pass();
  native.report({ type: 'crashed', reason: 'killed' });
  await pass();
  Object.assign(native, { behaviour: 'holds' }).connect();
  await pass();
  expect([ids(), native.holds.length]).toEqual([[1], 1]);
});

describe('the next launch', () => {
  test('has the same families and the same primary window, but no child without its parent', async () => {
    const { host, open, connect, storage } = setUp();
    await Promise.all([open('home'), open('home'), open('tool'), connect('item', { id: 1 })]);
    await open('sheet', undefined, { parent: 4 });
    await host.queue.submit({ type: 'set-primary', window: 2 });
    await requestQuit(host);
    expect(setUp({ storage }).host.registry.all).toMatchObject([
      { scene: 'home', primary: false },
      { scene: 'home', primary: true },
      { scene: 'tool', parent: 1 },
    ]);
    expect(storage.windows.size).toBe(3);
  });

  test('has a window that was still starting when the app was asked to quit', async () => {
    const { host, open, natives, pass, exits, storage } = setUp();
    await open('item', { id: 1 });
    const quitting = requestQuit(host);
    await pass(100);
    expect(exits).toEqual([]);
    void checkpoint(natives[0].connect(), 'first');
    expect([await quitting, values(storage)]).toEqual([true, ['first']]);
  });

  test('has the work of a window that was destroyed without being asked', async () => {
    const { connect, storage } = setUp();
    const native = await connect('home');
    await checkpoint(native, 'work');
    native.report({ type: 'closed' });
    expect(values(storage)).toEqual(['work']);
  });

  test('still starts, and keeps a child’s work, if the only parent cannot use its checkpoint', async () => {
    const { connect, storage } = setUp();
    await checkpoint(await connect('item', { id: 1 }), 'bad');
    await checkpoint(await connect('tool'), 'work');
    const { host, natives, pass, exits } = setUp({ storage });
    await checkpoint(natives[1].connect(), 'more work');
    void natives[0].connect().page.call('page.refuseCheckpoint', { isNewer: false, cause: 'invalid' });
    await pass();
    expect([host.registry.all, exits]).toMatchObject([[{ scene: 'home' }], []]);
    expect(values(storage)).toEqual(['more work', undefined]);
  });
});
