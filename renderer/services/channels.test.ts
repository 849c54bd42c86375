import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { launchHeadless } from '../../testing/index.ts';
import {
  defineApp,
  defineChannel,
  defineProgram,
  defineStream,
  defineUtility,
  perform,
  ServiceError,
  text,
  watchChannel,
} from '../index.ts';

const app = defineApp({
  scenes: { home: { title: 'Home', channels: ['user', 'ticks'] }, bare: { title: 'Bare' } },
  primary: 'home',
  channels: {
    user: defineChannel({ input: z.int(), output: z.object({ name: z.string() }) }),
    ticks: defineStream({ input: z.int(), item: z.int() }),
  },
});

function launch(program, channels) {
  const headless = launchHeadless(app, { home: () => program, bare: () => program }, { channels });
  onTestFinished(() => headless.close());
  return headless;
}

async function call(id, input, handler, scene = app.scenes.home) {
  const heard = [];
  const note = (value) => void heard.push(value);
  const program = defineProgram({
    init: (_, env) => [0, perform(env.channels.call(app.channels[id], input), { onResult: note, onProgress: note })],
    update: (model) => [model],
    view: () => text({}, 'Calls'),
  });
  const headless = launch(program, { [id]: handler });
  await headless.open(scene);
  return { ...heard.pop(), items: heard, log: headless.log };
}

test('a page gets the declared fields of an answer, and no others', async () => {
  const { value } = await call('user', 7, (id, { window }) => ({ name: `${id} for ${window}`, password: 'secret' }));
  expect(value).toEqual({ name: '7 for 1' });
});

test.each([
  ['invalid', 'seven', () => ({ name: '' }), app.scenes.home],
  ['denied', 7, () => ({ name: '' }), app.scenes.bare],
  ['unavailable', 7, undefined, app.scenes.home],
  ['failed', 7, async () => ({ name: 7 }), app.scenes.home],
  ['not-found', 7, () => Promise.reject(new ServiceError('not-found', 'No such user.')), app.scenes.home],
])('a call fails as %s', async (code, input, handler, scene) => {
  expect((await call('user', input, handler, scene)).error.code).toBe(code);
});

test('a stray exception goes to the log and not to the page', async () => {
  const { error, log } = await call('user', 7, () => Promise.reject(new Error('Cannot open /home/a/users.db')));
  expect(JSON.stringify(error)).not.toContain('/home');
  expect(log).toEqual([expect.stringContaining('/home/a/users.db')]);
});

test('a wrong item fails the stream and stops its handler', async () => {
  let isStopped;
  const { items, error } = await call('ticks', 1, (_, { emit, signal }) => {
    for (const item of [1, 'two', 3]) emit(item);
    isStopped = signal.aborted;
  });
  expect([items, error.code, isStopped]).toEqual([[1], 'failed', true]);
});

test('a utility runs in the test’s own process', async () => {
  const utility = defineUtility(() => ({ ticks: (from, { emit }) => emit(from) }));
  expect(await call('ticks', 3, utility.handler('ticks'))).toMatchObject({ status: 'success', items: [3] });
});

test('a subscription restarts when its input changes, and stops with its window', async () => {
  const events = [];
  const program = defineProgram({
    init: () => [1],
    update: (_, tick) => [Math.min(tick + 1, 2)],
    view: () => text({}, 'Ticks'),
    subscriptions: (from) => [watchChannel(app.channels.ticks, from, (tick) => tick)],
  });
  const ticks = async (from, { emit, signal }) => {
    emit(from);
    await once(signal, 'abort');
    events.push(from);
  };
  const headless = launch(program, { ticks });
  await headless.open(app.scenes.home);
  expect(events).toEqual([1]);
  await headless.close();
  expect(events).toEqual([1, 2]);
});

test('a handler that drains stays with its page, and one that runs far ahead is stopped', async () => {
  const count =
    (isDraining) =>
    async (to, { emit, drain }) => {
      for (let n = 1; n <= to; n++) {
        emit(n);
        if (isDraining && n % 10_000 === 0) await drain();
      }
    };
  const paced = await call('ticks', 101_000, count(true));
  expect([paced.status, paced.items.length]).toEqual(['success', 101_000]);
  const { error, items } = await call('ticks', 101_000, count(false));
  expect([error.code, items.length]).toEqual(['overloaded', 100_000]);
}, 60_000);

test('draining waits for the page, and ends an endless handler whose window has gone', async () => {
  let resolve;
  const ended = new Promise((done) => (resolve = done));
  let heard = 0;
  const leads = new Set();
  const program = defineProgram({
    init: () => [0],
    update: (model) => [model],
    view: () => text({}, 'Ticks'),
    subscriptions: () => [watchChannel(app.channels.ticks, 1, (tick) => void (heard = tick))],
  });
  const ticks = async (_, { emit, drain }) => {
    try {
      for (let n = 1; ; n++) {
        emit(n);
        await drain();
        leads.add(n - heard);
        if (n === 5) await headless.close();
      }
    } catch (error) {
      resolve(error.name);
    }
  };
  const headless = launch(program, { ticks });
  headless.open(app.scenes.home).catch(() => {});
  expect([await ended, [...leads]]).toEqual(['Cancelled', [0]]);
});
