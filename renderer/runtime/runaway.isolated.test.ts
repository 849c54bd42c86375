import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { defineApp, defineStore } from '../../shared/app.ts';
import { LIMITS } from '../../shared/limits.ts';
import { launchHeadless } from '../../testing/index.ts';
import { open, show } from '../headless.fixture.ts';
import {
  batch,
  button,
  column,
  defineProgram,
  defineWorker,
  perform,
  row,
  send,
  stack,
  subscription,
  task,
  text,
  viewOf,
  watchStore,
} from '../index.ts';

// A tenth of the real limit, which takes seconds to reach.
vi.mock('../../shared/limits.ts', async (original) => {
  const limits = await original();
  return { ...limits, LIMITS: { ...limits.LIMITS, effectsInARow: 10_000 } };
});

const errorOf = (ui) => ui.find({ id: 'casement.error.message' })[0]?.text;

/** Counts its messages, and answers each but `ping` with what `next` gives. */
function counter(next, subscriptions?) {
  return open(
    defineProgram({
      init: () => [0],
      update: (count, message, env) => (message === 'ping' ? [-1] : [count + 1, ...next(message, env)]),
      subscriptions,
      view: (count) =>
        column({}, [
          text({ id: 'count' }, String(count)),
          ...['go', 'ping'].map((id) => button({ id, label: id, onPress: id })),
        ]),
    }),
  );
}

const again = (start) => (count) =>
  count > 0 ? [subscription(`at ${count}`, (emit) => (start(emit), () => {}), String)] : [];

describe('a loop of messages ends in the error panel, and the window goes on', () => {
  test.each([
    ['update sends to itself', () => [send('go')]],
    ['each message sends a thousand', () => [batch(Array(1000).fill(send('go')))]],
    ['a task sends after a promise', () => [task('loop', async (cx) => cx.send(await Promise.resolve('go')))]],
    ['each new subscription emits', () => [], again((emit) => emit())],
    ['each new subscription emits after a promise', () => [], again(queueMicrotask)],
  ])('when %s', async (_, next, subscriptions?) => {
    const ui = await counter(next, subscriptions);
    await ui.press('go');
    expect(errorOf(ui)).toContain('A loop of messages was stopped');
    await ui.press('casement.error.dismiss');
    await ui.press('ping');
    expect([errorOf(ui), ui.node('count').text]).toEqual([undefined, '-1']);
  });
});

test('any number of messages that lead to nothing is no loop, and nor are effects with pauses between them', async () => {
  const many = LIMITS.effectsInARow * 0.6;
  const flood = async (cx) => Array.from({ length: 2 * many }, () => cx.send('row'));
  const ui = await counter((message) =>
    message === 'go' ? [task('rows', flood), batch(Array(many).fill(send('row')))] : [],
  );
  await ui.press('go');
  await ui.press('go');
  expect([errorOf(ui), ui.node('count').text]).toEqual([undefined, String(2 + 6 * many)]);
});

describe('windows that answer a store’s every state with an action', () => {
  const tally = () => defineStore({ initial: 0, action: z.int(), update: (sum, amount) => sum + amount });
  const app = defineApp({
    scenes: { home: { title: 'Home', services: ['stores'] } },
    primary: 'home',
    stores: { first: tally(), second: tally() },
  });

  async function twoWindows(answerIn, actions) {
    const program = defineProgram({
      init: () => [0],
      update: (sum, message, { stores }) =>
        message === 'go'
          ? [sum, batch(Array(actions).fill(stores.dispatch(app.stores.first, 1)))]
          : [message, ...(message > 0 ? [stores.dispatch(answerIn, 1)] : [])],
      subscriptions: () => [watchStore(app.stores.first, (sum) => sum)],
      view: () => button({ id: 'go', label: 'Go', onPress: 'go' }),
    });
    const running = launchHeadless(app, { home: () => program });
    onTestFinished(() => running.close());
    await running.open(app.scenes.home);
    const ui = await running.open(app.scenes.home);
    await ui.press('go');
    return { log: running.log, heard: ui.driver.runtime.withModel((sum) => sum) };
  }

  test('are stopped if it is for the same store, and the log says why', async () => {
    const { log, heard } = await twoWindows(app.stores.first, 1);
    expect(heard).toBe(LIMITS.storeEchoes + 1);
    expect(log).toEqual(Array(2).fill(expect.stringContaining('A loop through store "first" was stopped')));
  });

  test('are left alone if it leads no further', async () => {
    expect(await twoWindows(app.stores.second, 3000)).toEqual({ log: [], heard: 3000 });
  });
});

test.each([
  ['is taller whenever it is short', { layout: (_, cx) => ({ height: cx.lastSize.height < 15 ? 20 : 10 }) }],
  ['sends a message whenever it is built', { layout: (_, cx) => (cx.send({}), { height: 10 }) }],
  ['sends a message whenever it is painted', { layout: () => ({ height: 10 }), paint: (_, cx) => (cx.send({}), []) }],
])('a view that %s ends in the error panel, and the window rests', async (_, widget) => {
  const { ui, set } = await show({}, (model) =>
    column({}, [model.isShown && viewOf({ paint: () => [], ...widget }, { model })]),
  );
  await set({ isShown: true });
  expect([errorOf(ui), ui.surface.nextFrame]).toEqual([expect.stringContaining('never comes to rest'), undefined]);
  await set({ isShown: false });
  await ui.press('casement.error.dismiss');
  expect(errorOf(ui)).toBeUndefined();
});

describe('a handler that throws shows the error panel, and costs no other its turn', () => {
  const fail = () => {
    throw new Error('Broken.');
  };
  const worker = defineWorker(() => ({ work: (_, { progress }) => progress(1) }));

  test.each([
    ['a task that is not async', task('broken', fail)],
    ['onProgress', perform(worker.task('work', undefined), { onProgress: fail, onResult: () => 'ping' })],
    ['the start of a subscription', undefined, (count) => (count === 1 ? [subscription('a', fail, String)] : [])],
    ['the end of a subscription', undefined, (count) => (count === 0 ? [subscription('a', () => fail, String)] : [])],
  ])('in %s', async (_, effect, subscriptions?) => {
    const ui = await counter(() => [...(effect ? [effect] : []), send('ping')], subscriptions);
    await ui.press('go');
    expect(errorOf(ui)).toBe('Broken.');
    await ui.press('casement.error.dismiss');
    expect(ui.node('count').text).toBe('-1');
  });
});

describe('a view', () => {
  const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, text({ id: 'leaf' }, 'Leaf'));
  const endless = (count) => {
    const widget = { layout: () => ({}), children: () => Array(count).fill(viewOf(widget, {})) };
    return viewOf(widget, {});
  };
  const thread = (depth, style) =>
    nest(depth, (inner) => row({ padding: 1 }, [column(style, [text({}, 'A b'), inner])]));
  const blank = column({}, []);

  test.each([
    ['is too deep', () => nest(5000, (inner) => column({}, [inner])), 'nested 256 deep'],
    ['contains itself', () => endless(2), 'nested 256 deep'],
    ['would take Yoga hours', () => thread(30, {}), 'Give them a `width`, or `grow` in a row'],
    ['has too many children', () => column({}, Array(1e6).fill(blank)), '100,000 views'],
    [
      'has a billion nodes',
      () => [0, 1, 2].reduce((inner) => column({}, Array(1000).fill(inner)), blank),
      '100,000 views',
    ],
  ])('that %s is refused before it is laid out, and the last model stays', async (_, make, message) => {
    const { ui, set } = await show({}, ({ isShown }) => column({}, [isShown ? make() : text({ id: 'last' }, 'Last')]));
    const { tree } = ui.driver.runtime;
    const laidOut = vi.spyOn(tree.host.yoga.Node, 'create');
    onTestFinished(() => laidOut.mockRestore());
    await set({ isShown: true });
    expect(errorOf(ui)).toContain(message);
    await ui.press('casement.error.dismiss');
    expect([ui.node('last').text, tree.size]).toEqual(['Last', tree.root.walk(true).length - 1]);
    expect(laidOut.mock.calls.length).toBeLessThan(50);
  });

  test('that is refused from the start leaves room for the error panel', async () => {
    expect(errorOf((await show({}, () => endless(2))).ui)).toContain('nested 256 deep');
  });

  test.each([
    ['columns', () => nest(LIMITS.viewDepth - 1, (inner) => column({}, [inner]))],
    ['stacks', () => nest(LIMITS.viewDepth / 2 - 1, (inner) => stack({}, [text({}, 'Below'), inner]))],
    ['columns that grow in rows', () => thread(LIMITS.viewDepth / 2 - 1, { grow: 1 })],
  ])('of %s works at the greatest depth', async (_, view) => {
    const { ui } = await show({}, view);
    expect([errorOf(ui), ui.node('leaf').text]).toEqual([undefined, 'Leaf']);
  });
});

test('an input past the limit is refused in the page, before it is copied', async () => {
  const ui = await counter((_, env) => [env.clipboard.writeText('x'.repeat(LIMITS.bytesPerCall + 1))]);
  const copies = vi.spyOn(globalThis, 'structuredClone');
  onTestFinished(() => copies.mockRestore());
  await ui.press('go');
  expect(ui.app.log).toEqual([expect.stringContaining('may have at most 128 MiB')]);
  expect(copies.mock.calls.flatMap(([batch]) => batch.map(({ method }) => method)).join()).not.toContain('clipboard');
});

test('thousands of children that go or move are not taken out of Yoga one by one, which costs their square', async () => {
  const keys = Array.from({ length: 3000 }, (_, n) => String(n));
  const { ui, set } = await show({ keys }, (model) =>
    column({}, [
      column(
        {},
        model.keys.map((id) => column({ id, height: 1 }, [])),
      ),
      text({ id: 'after' }, 'After'),
    ]),
  );
  const removals = vi.spyOn(ui.driver.runtime.tree.host.yoga.Node.prototype, 'removeChild');
  onTestFinished(() => removals.mockRestore());
  const tops = () => ['2999', 'after'].map((id) => ui.node(id).bounds.y);
  await set({ keys: keys.toReversed() });
  expect(tops()).toEqual([0, 3000]);
  await set({ keys: ['0', '2999'] });
  expect([tops(), removals.mock.calls.length]).toEqual([[1, 2], 2]);
});
