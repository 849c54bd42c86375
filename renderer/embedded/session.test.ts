import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appMessage } from '../../shared/embedded/from-app.ts';
import { embedderMessage } from '../../shared/embedded/from-embedder.ts';
import { ServiceError } from '../../shared/errors.ts';
import { contains } from '../../shared/geometry.ts';
import { show } from '../headless.fixture.ts';
import { button, column, stack, text, textArea, TextDocument, textField, viewOf } from '../index.ts';
import { EmbedderSession } from './session.ts';

const slot = { layout: ({ kind, props }) => ({ width: 80, height: 60, platformView: { id: kind, kind, props } }) };

async function embed(changes = {}) {
  const start = { name: 'Ada', secret: 'hunter2', note: TextDocument.from('one\ntwo'), count: 0, ...changes };
  const { ui, set, model } = await show(start, ({ name, secret, note, count, extra, props, isCovered }) =>
    column({ padding: 10, gap: 10 }, [
      textField({ id: 'name', label: 'Name', value: name, onChange: (value) => ({ name: value }) }),
      textField({
        id: 'secret',
        label: 'Secret',
        password: true,
        value: secret,
        onChange: (value) => ({ secret: value }),
      }),
      textArea({ id: 'note', label: 'Note', value: note, onChange: (_, value) => ({ note: value }) }),
      button({ id: 'add', label: 'Add', onPress: { count: count + 1 } }),
      text({ id: 'count' }, String(count)),
      stack({ alignSelf: 'start' }, [
        viewOf(slot, { kind: 'map', props }),
        isCovered && column({ background: 'accent', width: 20, height: 20 }, []),
      ]),
      viewOf(slot, { kind: 'dom' }),
      extra && text({ id: 'extra' }, 'Extra'),
    ]),
  );
  const [sent, logged, timers] = [[], [], new Set()];
  const session = new EmbedderSession({
    driver: ui.driver,
    clock: { now: () => 0, after: (_, callback) => (timers.add(callback), () => timers.delete(callback)) },
    send: (message) => sent.push(appMessage.parse(JSON.parse(JSON.stringify(message)))),
    log: (line) => logged.push(line),
    isOwnKind: (kind) => kind === 'dom',
    setSuspended() {},
    dispose() {},
  });
  /** What has been sent since the last call, once the changes have been coalesced. */
  const take = (type) => {
    for (const timer of timers) timer();
    return sent.splice(0).filter((message) => !type || message.type === type);
  };
  const first = take();
  const keyOf = (id) => first[0].nodes.find((node) => node.id === id).key;
  const act = (id, action, generation = 'latest') =>
    session.handle({ type: 'action', id: 1, node: { id }, generation, action });
  const edit = (id, change, number = 1) => session.handle({ type: 'edit', id: number, node: keyOf(id), edit: change });
  const follow = (event) => session.handle({ type: 'lifecycle', event });
  return { ui, set, model, session, first, take, keyOf, act, edit, follow, logged };
}

test('the whole state goes once, then only what has changed, and all again on request', async () => {
  const { set, session, first, take } = await embed();
  const whole = [{ kind: 'full' }, { type: 'ime', state: null }, { views: [{ kind: 'map' }] }];
  expect(first).toMatchObject(whole);
  await set({ count: 0 });
  expect(take()).toEqual([]);
  await set({ count: 1 });
  expect(take()).toMatchObject([{ kind: 'delta', base: first[0].generation, changed: [{ text: '1' }], removed: [] }]);
  session.handle({ type: 'resync' });
  expect(take()).toMatchObject(whole);
});

test('a receipt follows the commit of its action, and a stale action changes nothing', async () => {
  const { first, take, act } = await embed();
  const before = first[0].generation;
  act('add', { type: 'activate' }, before);
  const [delta, receipt] = take();
  expect(delta.changed).toContainEqual(expect.objectContaining({ id: 'count', text: '1' }));
  expect(receipt).toEqual({ type: 'receipt', id: 1, before, after: delta.generation, pending: false });
  act('add', { type: 'activate' }, before);
  expect(take()).toMatchObject([{ type: 'receipt', refused: 'stale' }]);
});

test('a burst of edits is one IME state, and an edit that changes nothing is still answered', async () => {
  const { take, act, edit } = await embed();
  act('name', { type: 'focus' });
  take();
  for (const [index, typed] of ['n', 'ni'].entries())
    edit(
      'name',
      { type: 'replace-text', from: 3, to: 3 + index, text: typed, composition: { from: 3, to: 4 + index } },
      index,
    );
  expect(take('ime')).toMatchObject([
    { edit: 1, state: { text: 'Adani', selection: { head: 5 }, composition: { from: 3, to: 5 } } },
  ]);
  edit('name', { type: 'set-selection', anchor: 5, head: 5 }, 2);
  expect(take('ime')[0].state).not.toHaveProperty('composition');
  edit('name', { type: 'set-selection', anchor: 5, head: 5 }, 3);
  expect(take()).toMatchObject([{ type: 'ime', edit: 3 }]);
  expect(() => edit('note', { type: 'insert-text', text: 'x' })).toThrow('not the text control that has the focus');
});

test('offsets past the end of the text stop at its end', async () => {
  const { take, act, edit } = await embed();
  act('name', { type: 'focus' });
  take();
  edit('name', {
    type: 'replace-text',
    from: 50,
    to: 60,
    text: '!',
    selection: { anchor: 70, head: 80 },
    composition: { from: 3, to: 90 },
  });
  expect(take('ime')).toMatchObject([
    { state: { text: 'Ada!', selection: { anchor: 4, head: 4 }, composition: { from: 3, to: 4 } } },
  ]);
});

test.each([
  ['name', 'word '.repeat(20_000)],
  ['note', TextDocument.from('line\n'.repeat(20_000))],
])(
  'of a long %s the IME state holds the part around the caret, whose rectangle is in the control',
  async (id, value) => {
    const { ui, take, act, edit } = await embed({ [id]: value });
    act(id, { type: 'focus' });
    take();
    edit(id, { type: 'set-selection', anchor: 50_000, head: 50_000 });
    const [{ state }] = take('ime');
    expect(state.length).toBe(100_000);
    expect(state.text.length).toBeLessThan(5000);
    expect(state.text.slice(50_000 - state.textFrom)).toMatch(/^(word|line)/);
    expect(contains(ui.node(id).bounds, state.caret)).toBe(true);
  },
);

test('a password neither leaves nor can be sent', async () => {
  const { ui, first, take, act, edit } = await embed();
  act('secret', { type: 'focus' });
  const sent = take();
  expect(sent.find(({ type }) => type === 'ime').state).toMatchObject({ isPassword: true, length: 7 });
  expect(JSON.stringify([first, sent])).not.toContain('hunter');
  expect(first[0].nodes.find(({ id }) => id === 'secret').actions).toEqual(['set-selection']);
  expect(() => act('secret', { type: 'set-text', text: 'x' })).toThrow('never sent');
  expect(() => act('secret', { type: 'set-value', value: 'x' })).toThrow('never sent');
  expect(() => edit('secret', { type: 'insert-text', text: 'x' })).toThrow('never sent');
  expect(ui.node('secret').value).toHaveLength(7);
});

test('a suspended app paints and sends nothing, and on resuming sends the sum of its changes', async () => {
  const { ui, set, first, take, act, follow } = await embed();
  follow('suspend');
  const { frameCount } = ui.driver;
  await set({ count: 1, extra: true, name: 'Grace' });
  await set({ count: 2, extra: false, name: 'Ada' });
  expect([take(), ui.driver.frameCount]).toEqual([[], frameCount]);
  expect(() => act('add', { type: 'activate' })).toThrow('suspended');
  follow('resume');
  expect(take()).toMatchObject([{ base: first[0].generation, changed: [{ id: 'count', text: '2' }], removed: [] }]);
  expect(ui.driver.frameCount).toBe(frameCount + 1);
});

test('a placement says what the app draws over it, and props that are not JSON are logged once', async () => {
  const { set, first, take, logged } = await embed();
  const { x, y } = first[2].views[0].bounds;
  await set({ isCovered: true });
  expect(take('platform-views')).toMatchObject([{ views: [{ covers: [{ x, y, width: 20, height: 20 }] }] }]);
  await set({ props: { seen: new Set() } });
  await set({ count: 1 });
  expect(take('platform-views')).toMatchObject([{ views: [] }]);
  expect(logged).toEqual([expect.stringContaining('"map" is not placed')]);
});

test('whatever well-formed edits and actions come, nothing fails, and the text stays fit for its control', async () => {
  const { ui, model, session, take, keyOf, act } = await embed({ name: 'A😀b', note: TextDocument.from('😀\n😀') });
  const offset = fc.oneof(fc.nat(8), fc.constant(Number.MAX_SAFE_INTEGER));
  const range = fc.tuple(offset, offset).map(([a, b]) => ({ from: Math.min(a, b), to: Math.max(a, b) }));
  const typed = fc.constantFrom('', 'a', '😀', 'a\r\nb', '\n', 'ש', '\t');
  const far = fc.constantFrom(-1e308, 0.5, 1e308);
  const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const select = of('set-selection', { anchor: offset, head: offset });
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const replace = fc
    .tuple(
      of('replace-text', {
        text: typed,
        composition: maybe(range),
        selection: maybe(fc.record({ anchor: offset, head: offset })),
      }),
      range,
    )
    .map(([edit, where]) => ({ ...edit, ...where }));
  const command = fc.oneof(
    of('edit', { edit: fc.oneof(replace, select, of('insert-text', { text: typed })) }),
    of('action', {
      generation: fc.constant('latest'),
      action: fc.oneof(
        select,
        of('set-text', { text: typed }),
        of('set-value', { value: far }),
        of('scroll', { by: fc.record({ x: far, y: far }) }),
        of('submit'),
      ),
    }),
  );
  for (const [id, each] of fc.sample(fc.tuple(fc.constantFrom('name', 'note', 'secret'), command), {
    seed: 1,
    numRuns: 400,
  })) {
    act(id, { type: 'focus' });
    const label = JSON.stringify([id, each]);
    try {
      session.handle(embedderMessage.parse({ ...each, id: 1, node: keyOf(id) }));
    } catch (error) {
      expect(error, label).toBeInstanceOf(ServiceError);
      expect(error.message, label).toMatch(id === 'secret' ? 'never sent' : 'within a character');
    }
    await ui.app.settle();
    take();
    expect(ui.app.log, label).toEqual([]);
    expect(model().name, label).not.toMatch(/[\r\n]|\p{Surrogate}/u);
    expect(model().note.toString(), label).not.toMatch(/\r|\p{Surrogate}/u);
  }
  expect(model().secret).toBe('hunter2');
});
