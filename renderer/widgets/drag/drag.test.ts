import { expect, test } from 'vitest';
import { colorAt, show } from '../../headless.fixture.ts';
import { button, column, draggable, dragType, dropTarget, row, text, textField, viewOf } from '../../index.ts';

const [CARD, OTHER] = [dragType('card'), dragType('other')];
const card = ({ disabled }) =>
  draggable(
    { id: 'card', type: CARD, value: 7, label: 'Milk', disabled },
    column({ padding: 8, gap: 4 }, [
      text({ id: 'title' }, 'Milk'),
      button({ id: 'open', label: 'Open', onPress: 'open' }),
      textField({ id: 'note', label: 'Note', value: 'Two litres', onChange: () => 'typed' }),
    ]),
  );
const board = (model) => {
  const bin = (id, props) =>
    dropTarget({ id, type: CARD, label: id, grow: 1, onDrop: (value) => ({ at: id, value }), ...props }, [
      (model.at ?? 'a') === id && card(model),
    ]);
  return row({ grow: 1, dir: model.dir }, [
    bin('a'),
    bin('other', { type: OTHER }),
    bin('picky', { accepts: (value) => value !== 7 }),
    bin('off', { disabled: true }),
    bin('b', { disabled: model.isClosed }),
  ]);
};
const open = (model = {}, view = board) => show(model, view, { width: 600, height: 300 });
const mouse = (type, x, y) => ({ type, x, y, clicks: 1, shift: false, ctrl: false, alt: false, meta: false });
const said = (ui) => ui.node('casement.announcement').text;
const isDragging = (ui) => ui.find({ id: 'casement.drag' }).length > 0;

test.each(['title', 'open'])('a drag from the %s drops the value, and the focus follows', async (handle) => {
  const { ui, sent } = await open();
  await ui.drag(handle, 'b');
  expect([sent, said(ui), isDragging(ui)]).toEqual([[{ at: 'b', value: 7 }], 'Moved Milk into b.', false]);
  expect(ui.focused().id).toBe('card');
  await ui.app.advance(3000);
  expect(ui.find({ role: 'status' })).toEqual([]);
});

test.each(['other', 'picky', 'off'])('the target "%s" does not take it', async (target) => {
  const { ui, sent } = await open();
  await ui.drag('title', target);
  expect([sent, said(ui)]).toEqual([[], 'Milk was not moved.']);
});

test('an unsteady click still clicks, a field keeps its own drag, and what is disabled stays', async () => {
  const { ui, sent, set } = await open();
  await ui.input(mouse('pointer-down', 40, 45), mouse('pointer-move', 43, 47), mouse('pointer-up', 43, 47));
  await ui.drag('note', 'b');
  await set({ disabled: true });
  await ui.drag('title', 'b');
  expect(sent).toEqual(['open', { disabled: true }]);
});

test.each([
  ['ltr', 20, 520],
  ['rtl', 500, 40],
])('in %s the preview keeps its grip, and the target under it lights up', async (dir, from, to) => {
  const { ui } = await open({ dir });
  await ui.input(mouse('pointer-down', from, 10), mouse('pointer-move', to, 60));
  expect(ui.node('casement.drag.preview').bounds).toMatchObject({ x: to - 20, y: 50, width: 120 });
  expect([colorAt(ui.pixels(), to, 280), colorAt(ui.pixels(), from, 280)]).toEqual(['#eceeff', '#ffffff']);
  expect([ui.surface.cursor, ui.node('title').text]).toEqual(['grabbing', 'Milk']);
});

test.each([
  ['Escape', (ui) => ui.keys('Escape')],
  ['the system', (ui) => ui.input({ type: 'pointer-cancel' })],
])('%s cancels a drag, and the release does nothing', async (_, cancel) => {
  const { ui, sent } = await open();
  await ui.input(mouse('pointer-down', 40, 45), mouse('pointer-move', 520, 60));
  await cancel(ui);
  await ui.input(mouse('pointer-move', 40, 45), mouse('pointer-up', 40, 45));
  expect([sent, isDragging(ui), said(ui)]).toEqual([[], false, 'Milk was not moved.']);
});

test.each([
  ['Space Tab Enter', 'b'],
  ['Enter ArrowLeft Space', 'b'],
  ['Space ArrowDown ArrowDown Enter', 'a'],
  ['Space Tab Escape', undefined],
  ['Space Tab x', undefined],
])('the keys %s drop it in %s', async (keys, at) => {
  const { ui, model } = await open();
  await ui.keys('Tab', ...keys.split(' '));
  expect([model().at, ui.focused().id, isDragging(ui)]).toEqual([at, 'card', false]);
});

test('a screen reader picks it up, is told how to go on, and gets a button for each target', async () => {
  const { ui, model } = await open();
  await ui.press('card');
  expect(said(ui)).toMatch(/^Picked up Milk\. Tab .* Escape cancels\.$/);
  expect(await ui.audit()).toEqual([]);
  await ui.keys('Tab');
  expect(said(ui)).toBe('Drop into b');
  const [choice] = ui.find({ role: 'button', name: 'Drop into b' });
  await ui.act(choice, { type: 'focus' });
  await ui.press(choice);
  expect([model().at, ui.focused().id]).toEqual(['b', 'card']);
});

test.each([
  ['keyboard', (ui) => ui.keys('Tab', 'Space', 'Tab'), (ui) => ui.keys('Enter')],
  [
    'pointer',
    (ui) => ui.input(mouse('pointer-down', 20, 10), mouse('pointer-move', 520, 60)),
    (ui) => ui.input(mouse('pointer-up', 520, 60)),
  ],
])('a target that is disabled during a drag by %s takes nothing', async (_, aim, drop) => {
  const { ui, model, set } = await open();
  await aim(ui);
  await set({ isClosed: true });
  await drop(ui);
  expect([model().at, isDragging(ui)]).toEqual([undefined, false]);
});

test('a widget that holds a press hears once when it is cancelled, and not when it is released', async () => {
  const holder = {
    layout: () => ({ width: 100, height: 100 }),
    event(_, event, cx) {
      if (event.type === 'press-cancel') cx.send('cancelled');
      return event.type === 'pointer-down';
    },
  };
  const { ui, sent } = await open({}, () => viewOf(holder, {}));
  await ui.click({ x: 10, y: 10 });
  expect(sent).toEqual([]);
  await ui.input(mouse('pointer-down', 10, 10), { type: 'pointer-cancel' }, { type: 'pointer-cancel' });
  await ui.input(mouse('pointer-down', 10, 10), { type: 'context-menu', at: { x: 10, y: 10 } });
  expect(sent).toEqual(['cancelled', 'cancelled']);
});

test('a box shows its cursor, even if it draws nothing', async () => {
  const { ui } = await open({}, () => column({ width: 100, height: 100, cursor: 'crosshair' }, []));
  await ui.hover({ x: 50, y: 50 });
  expect(ui.surface.cursor).toBe('crosshair');
  await ui.hover({ x: 150, y: 50 });
  expect(ui.surface.cursor).toBe('default');
});

test('the faded place that a drag has left is no audit finding', async () => {
  const { ui } = await open();
  await ui.input(mouse('pointer-down', 20, 15), mouse('pointer-move', 500, 200));
  expect([isDragging(ui), await ui.audit()]).toEqual([true, []]);
});
