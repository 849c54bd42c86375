import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { button, column, dialog, scroll, semantic, table, text, textField, viewOf } from '../index.ts';

const stepper = {
  layout: () => ({ width: 80, height: 24 }),
  behavior: () => ({ focusable: true }),
  semantics: ({ now, open }) => ({
    role: 'spinbutton',
    label: 'Amount',
    range: { min: 0, max: 9, now },
    expanded: open,
    actions: ['increment', 'decrement', 'set-value', open ? 'collapse' : 'expand'],
  }),
  event({ now }, { type, action }, cx) {
    if (type !== 'action' || action.type === 'focus' || action.value > 9) return false;
    const next = { increment: now + 1, decrement: now - 1, 'set-value': action.value }[action.type];
    cx.send(next === undefined ? { open: action.type === 'expand' } : { now: next });
    return true;
  },
};

const columns = [{ id: 'n', title: 'N', width: 100, cell: String }];
const rows = Array.from({ length: 200 }, (_, n) => n + 1000);

const form = (model) =>
  column({ grow: 1 }, [
    textField({ id: 'name', label: 'Name', value: model.name, onChange: (name) => ({ name }), onSubmit: 'submitted' }),
    viewOf(stepper, { id: 'amount', now: model.now, open: model.open }),
    button({ id: 'off', label: 'Off', disabled: true, onPress: 'off' }),
    semantic({ disabled: true }, column({}, [button({ id: 'within', label: 'Within', onPress: 'within' })])),
    button({ key: 'a', id: 'twin', label: 'A', onPress: 'a' }),
    button({ key: 'b', id: 'twin', label: 'B', onPress: 'b' }),
    button({ id: 'ask', label: 'Ask', onPress: { asking: true } }),
    scroll({ id: 'list', height: 60 }, [column({ height: 500 }, []), text({ id: 'far' }, 'Far')]),
    table({
      id: 't',
      label: 'Numbers',
      height: 200,
      columns,
      rows,
      rowKey: String,
      contextMenu: ['copy'],
      selection: { value: model.row, onChange: (row) => ({ row }) },
      onActivate: () => 'opened',
    }),
    model.asking && dialog({ id: 'question', title: 'Sure?', onDismiss: { asking: false } }, []),
  ]);
const open = (model = {}) => show({ name: 'Ada', now: 3, open: false, ...model }, form);

test('every action reaches its node', async () => {
  const { ui, sent, model } = await open();
  await ui.fill('name', 'Grace');
  await ui.act('name', { type: 'focus' });
  await ui.act('name', { type: 'set-selection', anchor: 1, head: 3 });
  await ui.type('!');
  await ui.act('name', { type: 'submit' });
  expect([model().name, sent.at(-1)]).toEqual(['G!ce', 'submitted']);

  for (const [action, expected] of [
    [{ type: 'increment' }, { now: 4 }],
    [{ type: 'set-value', value: 8 }, { now: 8 }],
    [{ type: 'decrement' }, { now: 7 }],
    [{ type: 'expand' }, { open: true }],
    [{ type: 'collapse' }, { open: false }],
  ]) {
    await ui.act('amount', action);
    expect(model()).toMatchObject(expected);
  }

  await ui.act('list', { type: 'scroll', to: { y: 100 }, by: { y: 20 } });
  expect([ui.node('list').scroll.offset.y, ui.node('far').visible]).toEqual([120, false]);
  await ui.act('far', { type: 'scroll-into-view' });
  expect(ui.node('far').visible).toBe(true);

  await ui.act('t.1002', { type: 'select' });
  expect([ui.node('t.1002').selected, sent.includes('opened')]).toEqual([true, false]);
  await ui.act('t.1003.n', { type: 'show-menu' });
  expect(model().row).toBe(3);
  expect(ui.native.contextMenu.y).toBe(ui.node('t.1003').bounds.y + 32);

  await ui.press('ask');
  await ui.act('question', { type: 'dismiss' });
  expect(ui.find({ role: 'dialog' })).toEqual([]);
});

test('a row that is scrolled into view clears the header', async () => {
  const { ui } = await open();
  await ui.act('t', { type: 'scroll', to: { y: 64 } });
  expect(ui.node('t.1001').visible).toBe(false);
  await ui.act('t.1001.n', { type: 'scroll-into-view' });
  expect(ui.node('t.1001').bounds.y).toBeGreaterThanOrEqual(ui.node('t').bounds.y + 36);
});

test.each([
  ['stale', 'ask', { type: 'activate' }, 0],
  ['not-found', 'asc', { type: 'activate' }],
  ['ambiguous', 'twin', { type: 'activate' }],
  ['disabled', 'off', { type: 'activate' }],
  ['disabled', 'within', { type: 'activate' }],
  ['behind-modal', 'name', { type: 'set-text', text: 'x' }, 'latest', { asking: true }],
  ['unsupported', 'ask', { type: 'increment' }],
  ['unsupported', 'far', { type: 'focus' }],
  ['unsupported', 'far', { type: 'show-menu' }],
  ['unsupported', 'name', { type: 'activate' }],
  ['unsupported', 'amount', { type: 'collapse' }],
  ['unsupported', 'amount', { type: 'set-value', value: 10 }],
  ['unsupported', 'list', { type: 'scroll', to: { y: NaN } }],
])('%s: %s refuses %o, and nothing changes', async (reason, id, action, generation = 'latest', model = {}) => {
  const { ui, sent } = await open(model);
  const [before, frames] = [ui.snapshot(), ui.frameCount];
  await expect(ui.act(id, action, { generation })).rejects.toMatchObject({ name: 'DriverError', reason });
  await ui.app.settle();
  expect([ui.snapshot(), ui.frameCount, sent]).toEqual([before, frames, []]);
});

test('a missing id is answered with the nearest', async () => {
  const { ui } = await open();
  await expect(ui.press('amuont')).rejects.toThrow('The nearest are: amount,');
});

test('a receipt gives the generations around the action', async () => {
  const { ui } = await open();
  const { generation } = ui;
  expect(await ui.act('amount', { type: 'increment' }, { generation })).toEqual({
    before: generation,
    after: generation + 1,
    pending: false,
  });
});
