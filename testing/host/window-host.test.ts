import { describe, expect, test, vi } from 'vitest';
import { ServiceError } from '../../shared/errors.ts';
import { setUp } from './host.fixture.ts';

describe('windows', () => {
  test.each([
    ['nope', undefined, 'unknown-scene', 'The app has: home, item'],
    ['constructor', undefined, 'unknown-scene', '"constructor"'],
    ['item', { id: 'x' }, 'bad-payload', 'id: Invalid input: expected number'],
    ['home', { id: 1 }, 'bad-payload', 'expected undefined'],
  ])('scene %s with %j is rejected before any window exists', async (scene, payload, code, message) => {
    const { host, natives, open } = setUp();
    expect(await open(scene, payload)).toMatchObject({
      status: 'rejected',
      reason: { code, message: expect.stringContaining(message) },
    });
    expect([natives, host.registry.all]).toEqual([[], []]);
  });

  test('a host with no resolver opens nothing', async () => {
    const { natives, open } = setUp({ resolver: null });
    expect([await open('home'), natives]).toMatchObject([{ reason: { code: 'no-resolver' } }, []]);
  });

  test('a native window that cannot be made leaves nothing behind', async () => {
    const { host, storage, open } = setUp();
    vi.spyOn(host.platform, 'createWindow').mockImplementationOnce(() => {
      throw new Error('No display.');
    });
    expect(await open('home')).toMatchObject({ reason: { code: 'failed', message: 'No display.' } });
    expect([host.registry.all, host.slots.all, storage.load()]).toEqual([[], [], []]);
    expect(await open('home')).toMatchObject({ request: 2, status: 'opened' });
  });

  test('a key has one window, which a second request focuses', async () => {
    const { natives, open } = setUp();
    expect(await Promise.all([open('item', { id: 1 }), open('item', { id: 2 }), open('item', { id: 1 })])).toEqual([
      { request: 1, action: 'open', status: 'opened', window: 1 },
      { request: 2, action: 'open', status: 'opened', window: 2 },
      { request: 3, action: 'open', status: 'updated', window: 1 },
    ]);
    expect(natives.map((native) => native.calls)).toEqual([['focus'], []]);
  });

  test('a modal that is asked for twice opens once for each parent', async () => {
    const { open, ids } = setUp();
    await open('home');
    await open('home');
    for (const parent of [1, 1, 2]) await open('sheet', undefined, { parent });
    expect(ids()).toEqual([1, 2, 3, 4]);
  });

  test('a window closes once, and later events and requests find nothing', async () => {
    const { host, natives, open } = setUp({ name: 'mac' });
    await open('home');
    await host.queue.submit({ type: 'close', window: 1 });
    natives[0].report({ type: 'focus', focused: true });
    expect(await host.queue.submit({ type: 'close', window: 1 })).toMatchObject({ reason: { code: 'no-window' } });
    expect([natives[0].calls, host.registry.all]).toEqual([['disposeRenderer', 'destroy'], []]);
  });
});

describe('the bridge', () => {
  const file = { id: 'g', name: 'a.csv' };

  test('tells each page only of its own window', async () => {
    const { connect } = setUp();
    const pages = [await connect('item', { id: 7, extra: 'dropped' }), await connect('home')];
    const boots = await Promise.all(pages.map(({ page }) => page.call('page.boot', undefined)));
    expect(boots.map(({ value }) => [value.window, value.scene, value.payload])).toEqual([
      [1, 'item', { id: 7 }],
      [2, 'home', undefined],
    ]);
  });

  test.each([
    ['item', 'files.delete', undefined, 'unknown-service'],
    ['item', 'toString', undefined, 'unknown-service'],
    ['home', 'files.read', { file, offset: 0, length: 1 }, 'denied'],
    ['item', 'files.read', { file: '/etc/hosts', offset: 0, length: 1 }, 'invalid'],
    ['item', 'files.read', { file, offset: 0, length: 2 ** 30 }, 'invalid'],
    ['item', 'files.read', { file, offset: 0, length: 1 }, 'not-found'],
  ])('answers %s calling %s with %j as %s', async (scene, method, input, code) => {
    const { host, connect } = setUp();
    host.bridge.provide({ 'files.read': () => Promise.reject(new ServiceError('not-found', 'Gone.')) });
    const { page } = await connect(scene, scene === 'item' ? { id: 1 } : undefined);
    expect(await page.call(method, input)).toMatchObject({ status: 'failure', error: { code } });
  });

  test('carries the calls of one tick, and their answers, as one message each', async () => {
    const { page, near, far } = await setUp().connect('home');
    const posts = [vi.spyOn(near, 'post'), vi.spyOn(far, 'post')];
    const results = await Promise.all(Array.from({ length: 100 }, () => page.call('theme.get', undefined)));
    expect(results.at(-1)).toEqual({ status: 'success', value: { scheme: 'dark', preference: 'system' } });
    expect(posts.map((post) => post.mock.calls.length)).toEqual([1, 1]);
  });

  test('keeps serving after malformed messages, and fails only the call that cannot be sent', async () => {
    const { page, near } = await setUp().connect('home');
    for (const junk of [null, 'text', [null], [{ kind: 'call' }], [{ kind: 'result', id: 1 }]]) near.post(junk);
    const results = await Promise.all([page.call('theme.get', () => {}), page.call('theme.get', undefined)]);
    expect(results).toMatchObject([{ error: { code: 'invalid' } }, { status: 'success' }]);
  });
});
