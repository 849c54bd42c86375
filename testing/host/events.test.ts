import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { setUp } from './host.fixture.ts';

/** What a page hears of a stream, and a way to cancel it. */
function follow({ page }, method, input) {
  const heard = [];
  const stopping = new AbortController();
  void page.call(method, input, { signal: stopping.signal, onProgress: (value) => heard.push(value) });
  return { heard, stop: () => stopping.abort() };
}

test('the app is in the foreground while a window has the focus, and while it passes between two', async () => {
  const { natives, open, heard, pass } = setUp();
  const events = heard('lifecycle');
  await Promise.all([open('home'), open('home')]);
  for (const [window, focused, wait] of [
    [0, true, 500],
    [0, false, 100],
    [1, true, 500],
    [1, false, 500],
  ]) {
    natives[window].report({ type: 'changed', facts: { focused } });
    await pass(wait);
  }
  expect(events.map(({ state }) => state)).toEqual(['background', 'foreground', 'background']);
});

test('a route waits for a listener, and goes to only one: the primary window’s if it listens', async () => {
  const { host, connect, pass } = setUp();
  const natives = [await connect('home'), await connect('home')];
  const route = (url) => host.events.publish({ type: 'route', url });
  ['a', 'b'].forEach(route);
  const [other, primary] = natives.toReversed().map((native) => follow(native, 'page.listen', 'route'));
  await pass();
  route('c');
  await pass();
  expect([other, primary].map(({ heard }) => heard.map(({ url }) => url))).toEqual([['a', 'b'], ['c']]);
});

test('a cancelled listener hears nothing more, not even what was on its way', async () => {
  const { host, connect, open, pass } = setUp();
  const native = await connect('home');
  const { heard, stop } = follow(native, 'page.listen', 'window');
  await pass();
  native.report({ type: 'changed', facts: { scale: 2 } });
  stop();
  await open('home');
  await pass();
  expect([heard, host.events.listenerCount]).toEqual([[], 0]);
});

describe('a store', () => {
  const add = ({ page }, action, store = 'list') => page.call('stores.dispatch', { store, action });

  test('gives every window one order of concurrent changes, and a late joiner the current value', async () => {
    const { host, connect, pass } = setUp();
    const natives = [await connect('home'), await connect('home'), await connect('home')];
    const watchers = natives.map((native) => follow(native, 'stores.watch', 'list'));
    await pass();
    await Promise.all(natives.map(async (native, n) => (await add(native, `${n}a`)) && add(native, `${n}b`)));
    const late = follow(await connect('home'), 'stores.watch', 'list');
    await pass();
    const list = host.stores.get('list');
    expect(list.toSorted()).toEqual(['0a', '0b', '1a', '1b', '2a', '2b']);
    for (const { heard } of watchers)
      expect(heard.map(({ state }) => state)).toEqual([0, 1, 2, 3, 4, 5, 6].map((n) => list.slice(0, n)));
    expect(late.heard).toEqual([{ state: list }]);
  });

  test('tells each state once and in order when a watcher dispatches or adds another', () => {
    const { stores } = setUp().host;
    const [early, late] = [[], []];
    stores.watch('list', (list) => {
      if (list.length !== 1) return;
      stores.dispatch('list', 'b');
      stores.watch('list', (next) => late.push(next.join('')));
    });
    stores.watch('list', (list) => early.push(list.join('')));
    stores.dispatch('list', 'a');
    expect([early, late]).toEqual([['', 'a', 'ab'], ['ab']]);
  });

  test('stops a watcher in main that dispatches whenever it hears, and goes on serving', () => {
    const { stores } = setUp().host;
    const stop = stores.watch('list', (list) => list.length > 0 && stores.dispatch('list', 'echo'));
    expect(() => stores.dispatch('list', 'a')).toThrow('A loop through store "list" was stopped');
    stop();
    stores.dispatch('list', 'b');
    expect(stores.get('list')).toHaveLength(LIMITS.storeEchoes + 2);
  });

  test.each([
    ['home', 7, 'list', 'invalid'],
    ['home', 'a', 'constructor', 'not-found'],
    ['tool', 'a', 'list', 'denied'],
  ])('refuses %s sending %j to %s as %s', async (scene, action, store, code) => {
    const { host, connect } = setUp();
    expect(await add(await connect(scene), action, store)).toMatchObject({ error: { code } });
    expect(host.stores.get('list')).toEqual([]);
  });
});
