import fc from 'fast-check';
import { expect, test } from 'vitest';
import { show } from '../../renderer/headless.fixture.ts';
import { button, column, scroll, text, textField, viewOf } from '../../renderer/index.ts';
import { descendants } from '../../shared/automation/snapshot.ts';

const list = ({ items }) =>
  column({}, [
    button({ id: 'noop', label: 'Nothing', onPress: 'noop' }),
    scroll(
      { id: 'list', height: 50 },
      items.map((item) => text({ id: `item.${item}` }, item)),
    ),
  ]);
const flat = (root) =>
  Object.fromEntries(
    descendants(root).map((node) => [node.key, { ...node, children: node.children.map(({ key }) => key) }]),
  );

test('a read gives nothing, a delta or the whole tree', async () => {
  const { ui, set } = await show({ items: ['a', 'b'] }, list);
  const { generation } = ui;
  await ui.press('noop');
  await set({ items: ['a', 'b'] });
  expect(ui.read(generation)).toEqual({ kind: 'unchanged', generation });

  await set({ items: ['a', 'c'] });
  expect(ui.read(generation)).toMatchObject({ kind: 'delta', added: [{ id: 'item.c' }], removed: [{ id: 'item.b' }] });
  expect([ui.read().kind, ui.read(generation + 99).kind]).toEqual(['full', 'full']);
  for (let step = 0; step < 260; step++) await set({ items: [String(step)] });
  expect(ui.read(generation)).toEqual({ kind: 'full', ...ui.snapshot() });
});

test('an id finds the nodes that have it now, and a snapshot is made once for each generation', async () => {
  const labels = ({ ids }) =>
    column(
      {},
      ids.map((id, index) => text({ id, key: `${index}` }, `${index}`)),
    );
  const { ui, set } = await show({ ids: ['a', 'b'] }, labels);
  const first = ui.snapshot();
  expect(ui.snapshot()).toBe(first);
  await set({ ids: ['b', 'a'] });
  expect([ui.node('a').text, ui.node('b').text, ui.snapshot().generation]).toEqual(['1', '0', ui.generation]);
  await set({ ids: ['b', 'b'] });
  expect(() => ui.node('a')).toThrow('No node has the id "a"');
  expect(() => ui.node('b')).toThrow('2 nodes have the id "b"');
  await set({ ids: ['b'] });
  expect(ui.node('b').text).toBe('0');
});

test('a delta from any earlier generation leads to the present tree', async () => {
  const step = fc.oneof(
    fc.record({ items: fc.shuffledSubarray('abcdefgh'.split('')) }),
    fc.record({ y: fc.nat(100) }),
    fc.record({ at: fc.record({ x: fc.nat(50), y: fc.nat(90) }) }),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    const { ui, set } = await show({ items: ['a'] }, list);
    const earlier = [ui.snapshot()];
    for (const { items, y, at } of steps) {
      await (items ? set({ items }) : at ? ui.hover(at) : ui.act('list', { type: 'scroll', to: { y } }));
      earlier.push(ui.snapshot());
    }
    for (const { generation, root } of earlier) {
      const nodes = flat(root);
      const { added = [], changed = [], removed = [] } = ui.read(generation);
      for (const { key } of removed) delete nodes[key];
      for (const node of [...added, ...changed.map(({ after }) => after)]) nodes[node.key] = node;
      expect(nodes).toEqual(flat(ui.tree()));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

test('windows keep their own trees, and a restarted page never repeats a generation', async () => {
  const { ui } = await show({ items: ['a'] }, list);
  const before = ui.snapshot();
  const other = await ui.app.open('test');
  await other.hover('noop');
  expect([other.node('noop').hovered, ui.snapshot()]).toEqual([true, before]);
  await other.close();
  expect(() => other.tree()).toThrow('is not open');
  expect(ui.snapshot()).toEqual(before);

  await ui.crash();
  expect(ui.read(before.generation)).toMatchObject({ kind: 'full' });
  expect(ui.generation).toBeGreaterThan(before.generation);
});

test('diagnostics stop with the last arm, and accessibility goes on', async () => {
  const { ui, set } = await show({ items: ['a'] }, list);
  const second = ui.app.semantics.arm();
  ui.app.diagnostics.dispose();
  ui.app.diagnostics.dispose();
  expect(ui.node('item.a').text).toBe('a');
  second.dispose();
  expect(() => ui.tree()).toThrow('dormant');

  await set({ items: ['b'] });
  expect(ui.surface.lastCommit.pointer).toBeUndefined();
  expect(ui.surface.lastCommit.changed.map(({ id }) => id)).toContain('item.b');
  ui.app.semantics.arm();
  expect([ui.node('item.b').text, ui.generation]).toEqual(['b', ui.surface.lastCommit.generation]);
});

test('a wait that fails does not print a secret', async () => {
  const { ui } = await show({}, () => textField({ id: 'k', label: 'API key', value: 'held', onChange: String }));
  const error = await ui.waitFor('k', { value: 'wanted' }, { timeout: 5 }).catch((thrown) => thrown);
  expect(error.message).toMatch(/^"k" has {"value":"\[redacted]"}, not {"value":"\[redacted]"}/);
});

test('a wait for a password does not print it', async () => {
  const { ui } = await show({}, () =>
    textField({ id: 'p', label: 'P', password: true, value: 'ab', onChange: String }),
  );
  await expect(ui.waitFor('p', { value: 'hunter2' }, { timeout: 5 })).rejects.toThrow('not {"value":"[redacted]"}');
});

test('a drag to a target that is not there leaves nothing pressed', async () => {
  const { ui, sent } = await show({ items: [] }, list);
  await expect(ui.drag('noop', 'nowhere')).rejects.toMatchObject({ reason: 'not-found' });
  expect([ui.node('noop').pressed, sent]).toEqual([false, []]);
});

test('a side that is undefined keeps its size', async () => {
  const { ui } = await show({ items: [] }, list, { width: 300, height: 200 });
  await ui.resize({ width: 400, height: undefined, scale: undefined });
  expect(ui.tree().bounds).toMatchObject({ width: 400, height: 200 });
});

test('a node knows when it is hovered and pressed', async () => {
  const { ui } = await show({ items: [] }, list);
  await ui.input({ type: 'pointer-down', x: 5, y: 5, clicks: 1 });
  expect(ui.node('noop')).toMatchObject({ hovered: true, pressed: true });
  await ui.input({ type: 'pointer-up', x: 5, y: 300, clicks: 1 });
  expect(ui.node('noop')).toMatchObject({ hovered: false, pressed: false });
});

test('input that only repaints is waited for by frame, and a wait that fails says why', async () => {
  const lamp = {
    state: (_, previous) => previous?.state ?? false,
    layout: () => ({ width: 9, height: 9 }),
    behavior: () => ({ focusable: true, autofocus: true }),
    paint: (_, cx) => [{ type: 'rect', x: 0, y: 0, ...cx.size, color: cx.state ? '#ff0000' : '#000000' }],
    event: (_, __, cx) => cx.setState(true) ?? true,
  };
  const { ui } = await show({}, () => viewOf(lamp, { id: 'lamp' }));
  const { frameCount, generation } = ui;
  ui.driver.input({ type: 'key', key: 'x' });
  expect(await ui.waitForFrame(frameCount)).toBe(frameCount + 1);
  await expect(ui.waitForGeneration(generation, { timeout: 5 })).rejects.toThrow(`past generation ${generation}`);
  await expect(ui.waitFor('lamp', { focused: false }, { timeout: 5 })).rejects.toThrow('has {"focused":true}');
});
