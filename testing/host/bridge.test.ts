import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineApp } from '../../shared/app.ts';
import { defineChannel } from '../../shared/channels.ts';
import { Channel } from '../../shared/host/channel.ts';
import { HostServiceBridge } from '../../shared/host/host-service-bridge.ts';
import { LIMITS } from '../../shared/limits.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { METHODS } from '../../shared/services.ts';
import { setUp } from './host.fixture.ts';

const anything = defineChannel({ input: z.unknown(), output: z.unknown() });
const app = defineApp({
  scenes: { home: { title: 'Home', channels: ['echo', 'slow'] } },
  primary: 'home',
  channels: { echo: anything, slow: anything },
});

/** A bridge whose `slow` calls wait in `slow` for the test to answer them. Its pages' messages are not copied. */
function serve() {
  const slow = [];
  const time = { now: 0 };
  const bridge = new HostServiceBridge(() => time.now);
  const handlers = {
    echo: () => 'echo',
    slow: (_, context) => new Promise((resolve) => slow.push({ resolve, context })),
  };
  bridge.provideChannels(app, handlers, () => {});
  const connect = (window) => {
    let deliver;
    const received = [];
    const port = { post: (batch) => received.push(...batch), listen: (receive) => (deliver = receive), close() {} };
    const channel = bridge.connect(port, window, app.scenes.home);
    /** The answers that have come since the last time, as an id and a value or an error's code. */
    const send = async (...messages) => {
      for (const message of messages) deliver(message);
      await nextTurn();
      return received.splice(0).map(({ id, result }) => [id, result.error?.code ?? result.value]);
    };
    return { channel, send };
  };
  return { slow, time, connect };
}

const call = (id, name, input?) => ({ kind: 'call', id, method: `channel:${name}`, input });

function burst(count, name) {
  const size = LIMITS.entriesPerMessage;
  return Array.from({ length: count / size }, (_, n) =>
    Array.from({ length: size }, (_, i) => call(n * size + i + 1, name)),
  );
}

test('a slow call completes once, and not after it was cancelled, replaced or its window closed', async () => {
  const { slow, connect } = serve();
  const { send, channel } = connect(1);
  await send([1, 2, 3, 4].map((id) => call(id, 'slow')));
  expect(await send([{ kind: 'cancel', id: 2 }, call(3, 'echo')])).toEqual([[3, 'echo']]);
  for (const { resolve } of slow.slice(0, 3)) resolve('late');
  expect(await send()).toEqual([[1, 'late']]);
  channel.close();
  slow[3].resolve('late');
  expect(await send()).toEqual([]);
  expect(slow.map(({ context }) => context.signal.aborted)).toEqual([false, true, true, true]);
});

test('a caller takes the first answer, and ignores a second and any later progress', async () => {
  const [near, far] = linkedPorts();
  const progress = [];
  const answer = new Channel(near, {}).call('any', undefined, { onProgress: (value) => progress.push(value) });
  const result = (value) => ({ kind: 'result', id: 1, result: { status: 'success', value } });
  far.post([
    { kind: 'progress', id: 1, value: 1 },
    result('first'),
    result('second'),
    { kind: 'progress', id: 1, value: 2 },
  ]);
  expect([(await answer).value, progress]).toEqual(['first', [1]]);
});

test('a window can neither cancel nor answer another’s call', async () => {
  const { slow, connect } = serve();
  const [honest, other] = [connect(1), connect(2)];
  await honest.send([call(1, 'slow')]);
  const asked = honest.channel.call('mayClose', undefined);
  await other.send([
    { kind: 'cancel', id: 1, window: 1 },
    { kind: 'result', id: 1, result: { status: 'success', value: true } },
  ]);
  expect(slow[0].context.signal.aborted).toBe(false);
  honest.channel.close();
  expect(await asked).toEqual({ status: 'cancelled' });
});

test('what honest apps do is within the limits', async () => {
  const { connect } = setUp();
  const { page } = await connect('home');
  for (let stream = 0; stream < 500; stream++) void page.call('stores.watch', 'list');
  const results = await Promise.all([
    ...Array.from({ length: 10_000 }, () => page.call('theme.get', undefined)),
    page.call('page.checkpoint', { version: 1, patches: [{ path: [], value: 'x'.repeat(50_000_000) }] }),
  ]);
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['success']));
});

const cycle = [];
cycle.push(cycle);

test.each([
  ['too many bytes', () => new Uint8Array(LIMITS.bytesPerCall + 1)],
  ['too much text', () => new Map([[1, Array(129).fill('x'.repeat(1024 * 1024))]])],
  ['a cycle', () => cycle],
  ['an array of holes', () => Array(2 ** 32 - 1)],
  [
    'one object reached 2⁶⁰ times',
    () =>
      Array(60)
        .fill(0)
        .reduce((half) => [half, half], []),
  ],
])('an input of %s is refused, and the next call is served', async (_, make) => {
  const { send } = serve().connect(1);
  expect(await send([call(1, 'echo', make()), call(2, 'echo')])).toEqual([
    [1, 'too-large'],
    [2, 'echo'],
  ]);
});

test('a million wrong items are refused at the first', async () => {
  const { page } = await setUp().connect('home');
  const { error } = await page.call('page.checkpoint', { version: 1, patches: Array(1e6).fill(0) });
  expect([error.code, error.details.length]).toEqual(['invalid', 1]);
});

test('a flood is refused for its own window only, and only until its credit is back', async () => {
  const { connect, time } = serve();
  const [flooding, honest] = [connect(1), connect(2)];
  const answers = await flooding.send(...burst(200_000, 'echo'));
  expect([answers.length, answers[190_000][1], answers.at(-1)[1]]).toEqual([200_000, 'echo', 'overloaded']);
  expect(await honest.send([call(1, 'echo')])).toEqual([[1, 'echo']]);
  time.now += 1;
  expect(await flooding.send([call(1, 'echo')])).toEqual([[1, 'echo']]);
});

test('unanswered calls are limited in number and in bytes', async () => {
  const { connect, slow } = serve();
  const [many, large] = [connect(1), connect(2)];
  const bytes = new Uint8Array(120 * 1024 * 1024);
  expect(await large.send([1, 2, 3, 4, 5].map((id) => call(id, 'slow', bytes)))).toEqual([[5, 'overloaded']]);
  slow[0].resolve('done');
  await large.send();
  expect(await large.send([call(6, 'echo', bytes)])).toEqual([[6, 'echo']]);
  expect(await many.send(...burst(LIMITS.pendingCalls, 'slow'), [call(-1, 'slow')])).toEqual([[-1, 'overloaded']]);
});

test('neither a page nor main can open windows without end', async () => {
  const { connect, ids, host } = setUp();
  const { page } = await connect('home');
  const open = () => page.call('windows.request', { type: 'open', scene: 'home' });
  const results = await Promise.all(Array.from({ length: 300 }, open));
  expect(results.at(-1).error.code).toBe('overloaded');
  expect((await host.queue.submit({ type: 'open', scene: 'home' })).reason.code).toBe('overloaded');
  expect(ids()).toHaveLength(LIMITS.windows);
});

const value = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withTypedArray: true,
  withSparseArray: true,
  withBoxedValues: true,
  maxDepth: 3,
  key: fc.constantFrom('__proto__', 'constructor', 'then', 'type', 'version', 'patches', 'status', 'value'),
});
// Quitting is left out, because any page may ask for it and it ends the other window too.
const methods = [
  ...Object.keys(METHODS).filter((name) => name !== 'windows.quit'),
  '__proto__',
  'toString',
  'channel:constructor',
];
const entry = fc.record({
  kind: fc.oneof({ arbitrary: fc.constant('call'), weight: 4 }, fc.constantFrom('cancel', 'progress', 'result'), value),
  id: fc.oneof({ arbitrary: fc.integer({ min: 0, max: 5 }), weight: 5 }, value),
  method: fc.oneof({ arbitrary: fc.constantFrom(...methods), weight: 5 }, value),
  input: fc.oneof(value, fc.constantFrom(undefined, 'list', 'windows', { store: 'list', action: 'x' })),
  result: value,
});
const message = fc.oneof(value, { arbitrary: fc.array(fc.oneof(value, { arbitrary: entry, weight: 5 })), weight: 4 });

test('whatever a page sends, it gets typed answers, reaches no other service or window, and the host serves on', async () => {
  const codes = new Set();
  const property = fc.asyncProperty(fc.array(message, { maxLength: 5 }), async (messages) => {
    const { connect, host } = setUp();
    const [honest, hostile] = [await connect('home'), await connect('tool')];
    const reached = [];
    host.bridge.provide({ 'files.read': () => reached.push('files'), 'recentFiles.add': () => reached.push('recent') });
    const states = [];
    void honest.page.call('stores.watch', 'list', { onProgress: ({ state }) => states.push(state) });
    hostile.near.listen((batch) => batch.forEach(({ result }) => result?.error && codes.add(result.error.code)));
    for (const each of messages) hostile.near.post(each);
    await nextTurn();
    expect((await honest.page.call('stores.dispatch', { store: 'list', action: 'own' })).status).toBe('success');
    expect([states, reached, Object.keys(Object.prototype)]).toEqual([[[], ['own']], [], []]);
  });
  await fc.assert(property, { seed: 4, numRuns: 500 });
  // This host has no menus, which every scene may ask for.
  expect(codes).toEqual(new Set(['invalid', 'unknown-service', 'denied', 'unavailable']));
}, 30_000);
