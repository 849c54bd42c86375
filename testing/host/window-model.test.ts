import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestQuit } from '../../shared/host/held-close.ts';
import { setUp } from './host.fixture.ts';
import { WindowModel } from './window-model.fixture.ts';

const oneOf = fc.constantFrom;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, fields]) => ({ weight, arbitrary: fc.record(fields) })));
/** Picks an open window or, now and then, one that is not. */
const pick = fc.nat(19);
const size = fc.record({ width: oneOf(0, 50, 500, 700, 5000), height: oneOf(300) });
const type = oneOf('open');

const request = weighted(
  [5, { type, scene: oneOf('home', 'home', 'tool', 'sheet'), size: maybe(size), parent: maybe(pick) }],
  [2, { type, scene: oneOf('item'), payload: fc.record({ id: oneOf(1, 2, 3) }) }],
  [1, { type, scene: oneOf('nope', 'item', 'home'), payload: oneOf({ id: 'x' }) }],
  [3, { type: oneOf('close'), window: pick }],
  [2, { type: oneOf('focus', 'minimize', 'show', 'set-primary'), window: pick }],
  [1, { type: oneOf('resize'), window: pick, size }],
);
const facts = oneOf(
  { focused: true },
  { focused: true },
  { focused: false },
  { visibility: 'minimized' },
  { scale: 2 },
);
const step = weighted(
  [16, { do: oneOf('request'), from: maybe(pick), requests: fc.array(request, { minLength: 1, maxLength: 4 }) }],
  [10, { do: oneOf('report'), window: pick, facts }],
  [4, { do: oneOf('checkpoint'), window: pick }],
  [5, { do: oneOf('crashed', 'closed', 'close-requested'), window: pick }],
  [1, { do: oneOf('quit') }],
);
const pages = fc.array(oneOf('agrees', 'agrees', 'agrees', 'yes', 'no', 'hangs'), { minLength: 8, maxLength: 8 });

async function run(name, pageKinds, steps) {
  const world = setUp({ name });
  const { host, natives, pass } = world;
  const model = new WindowModel();
  const completions = world.heard('completion');
  const expected = [];
  const idOf = (n) => (n === 19 ? 99 : n === 18 ? 1 : (model.windows[n % model.windows.length]?.id ?? 1));
  const connect = ({ id, page }) => {
    const native = natives[id - 1].connect();
    native.behaviour = page === 'yes' || page === 'no' ? 'holds' : page;
    void native.page.call('page.listen', 'windows');
  };

  const submit = ({ from, requests }) => {
    const sender = from === undefined ? undefined : model.get(idOf(from))?.id;
    for (const { window, parent, ...rest } of requests) {
      const each = { ...rest, window: idOf(window), parent: parent && idOf(parent) };
      if (sender) void natives[sender - 1].page.call('windows.request', each);
      else void host.queue.submit(each);
      // The bridge refuses a page's malformed request before it reaches the queue.
      if (!sender || each.size?.width !== 0) expected.push(model.request(each, sender));
    }
  };

  const act = (action) => {
    if (action.do === 'request') return submit(action);
    if (action.do === 'quit') {
      void requestQuit(host);
      return model.quit();
    }
    const id = idOf(action.window);
    const [native, window] = [natives[id - 1], model.get(id)];
    if (action.do === 'report') native?.report({ type: 'changed', facts: action.facts });
    else if (action.do === 'checkpoint')
      void native?.page?.call('page.checkpoint', { version: 1, patches: [{ path: [], value: id }] });
    else native?.report({ type: action.do, reason: 'killed' });
    if (!window) return;
    if (action.do === 'report') model.report(id, action.facts);
    if (action.do === 'checkpoint') window.checkpoint = true;
    if (action.do === 'crashed') connect(window);
    if (action.do === 'closed') model.close(id, false);
    if (action.do === 'close-requested') expected.push(model.request({ type: 'close', window: id }));
  };

  for (const action of steps) {
    act(action);
    // Long enough for every request to complete, and too short for a page to be taken as hung.
    await pass(4000);
    for (let second = 0; world.clock.pendingTimers > 0; second++) {
      if (second > 300) throw new Error('A timer is still running, with nothing left to wait for.');
      for (const [index, native] of natives.entries())
        if (native.holds.length > 0) await native.answer(pageKinds[index % 8] === 'yes');
      await pass(1000);
    }
    model.endHolds();
    model.hasExited ||= name !== 'mac' && model.opened > 0 && model.windows.length === 0;
    for (const window of model.windows.filter(({ page }) => !page))
      connect(Object.assign(window, { page: pageKinds[(window.id - 1) % 8] }));
    await pass();
    expect(completions.splice(0).map(({ completion }) => completion)).toMatchObject(expected.splice(0));
    compare(world, model);
  }
}

function compare({ host: { registry, slots, map, session, events }, natives, storage, exits }, model) {
  const { windows, kept } = model;
  expect(registry.all).toMatchObject(
    windows.map(({ key, page, checkpoint, ...record }) => ({
      ...record,
      primary: record.id === model.primary,
      focused: record.id === model.focused,
    })),
  );
  const stored = [...windows, ...kept].filter(({ scene, checkpoint }) => checkpoint || scene !== 'item');
  expect({
    slots: slots.all.map(({ record }) => record),
    natives: natives.map((native, index) => ({
      id: map.idOf(native),
      isBound: map.nativeOf(index + 1) === native,
      destroyed: native.calls.filter((call) => call === 'destroy').length,
    })),
    primaries: registry.all.filter(({ primary }) => primary).length,
    session: [session.size, ...windows.map(({ id }) => session.get(id).primary)],
    stored: storage
      .load()
      .map(({ scene, checkpoint }) => `${scene} ${checkpoint?.value ?? ''}`)
      .sort(),
    listeners: events.listenerCount,
    exits: exits.length,
  }).toEqual({
    slots: registry.all,
    natives: Array.from({ length: model.opened }, (_, index) =>
      model.get(index + 1) ? { id: index + 1, isBound: true, destroyed: 0 } : { isBound: false, destroyed: 1 },
    ),
    primaries: Math.min(1, windows.length),
    session: [windows.length, ...windows.map(({ id }) => id === model.primary)],
    stored: stored.map(({ id, scene, checkpoint }) => `${scene} ${checkpoint ? id : ''}`).sort(),
    // One for each page, and the test's own.
    listeners: windows.length + 1,
    exits: Number(model.hasExited),
  });
}

test('the host agrees with a plain model under random requests, events, holds, hangs, crashes and quits', async () => {
  const steps = fc.array(step, { maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(oneOf('mac', 'linux'), pages, steps, run), { seed: 3, numRuns: 200 });
}, 30_000);
