import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineApp } from '../../shared/app.ts';
import { defineChannel, defineStream } from '../../shared/channels.ts';
import { Channel } from '../../shared/host/channel.ts';
import { HostServiceBridge } from '../../shared/host/host-service-bridge.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { VirtualClock } from '../virtual-clock.ts';

const SCHEMAS = { input: z.undefined(), output: z.undefined(), item: z.int() };

/** Makes a call whose handler waits for the test. */
async function call(slow, wrap = (promise) => promise) {
  const app = defineApp({
    scenes: { home: { title: 'Home', channels: ['slow'] } },
    primary: 'home',
    channels: { slow },
  });
  const [clock, bridge, [near, far], stopping] = [
    new VirtualClock(),
    new HostServiceBridge(),
    linkedPorts(),
    new AbortController(),
  ];
  const state = { log: [], pass: (seconds) => clock.advance(seconds * 1000), cancel: () => stopping.abort() };
  const handler = (_, context) => wrap(new Promise((answer) => Object.assign(state, { answer, context })));
  bridge.provideChannels(app, { slow: handler }, (line) => state.log.push(line), clock);
  bridge.connect(far, 1, app.scenes.home);
  void new Channel(near, {}).call('channel:slow', undefined, stopping).then((result) => (state.result = result));
  await expect.poll(() => state.context).toBeDefined();
  return state;
}

test('a handler that is silent for a minute fails its call, is told to stop, and is named in the log', async () => {
  const state = await call(defineChannel(SCHEMAS));
  await state.pass(59);
  expect(state.result).toBeUndefined();
  await state.pass(1);
  await expect.poll(() => state.result?.error.code).toBe('timeout');
  expect([state.context.signal.aborted, state.log]).toEqual([
    true,
    [expect.stringContaining('"slow" gave no answer for 60 s')],
  ]);
});

test('each item gives a handler its time again', async () => {
  const state = await call(defineChannel({ ...SCHEMAS, timeout: 10_000 }));
  for (const item of [1, 2, 3]) {
    await state.pass(9);
    state.context.emit(item);
  }
  expect(state.log).toEqual([]);
  await state.pass(10);
  expect(state.log).toHaveLength(1);
});

test.each([
  ['a stream', defineStream(SCHEMAS), () => {}],
  ['a request with no timeout', defineChannel({ ...SCHEMAS, timeout: Infinity }), () => {}],
  ['a call that was cancelled', defineChannel(SCHEMAS), (state) => state.cancel()],
  ['a call that was answered', defineChannel(SCHEMAS), (state) => state.answer()],
])('%s never times out', async (_, channel, end) => {
  const state = await call(channel);
  end(state);
  await new Promise(setImmediate);
  state.context.emit(1);
  await state.pass(86_400);
  expect([state.result?.error, state.log]).toEqual([undefined, []]);
});

test.each([0, -1, NaN, 2 ** 31])('a timeout of %d is refused', (timeout) => {
  expect(() => defineChannel({ ...SCHEMAS, timeout })).toThrow("A channel's timeout must be");
});

test('an answer that is only like a promise, as a database’s query is, is awaited', async () => {
  // oxlint-disable-next-line unicorn/no-thenable -- that is the case
  const state = await call(defineChannel(SCHEMAS), (promise) => ({ then: promise.then.bind(promise) }));
  state.answer();
  await expect.poll(() => state.result?.status).toBe('success');
});
