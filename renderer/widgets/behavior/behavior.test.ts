import { expect, test, vi } from 'vitest';
import { frame, open, show } from '../../headless.fixture.ts';
import {
  button,
  column,
  defineProgram,
  FONTS,
  popup,
  rove,
  scroll,
  semantic,
  text,
  typeAhead,
  viewOf,
  withTheme,
} from '../../index.ts';

const menu = ({ isOpen, top = 0, lines = 1 }) =>
  scroll({ id: 'page', grow: 1, content: { paddingTop: top, align: 'start' } }, [
    column({}, [
      button({ id: 'open', label: 'Open', onPress: { isOpen: !isOpen } }),
      isOpen &&
        semantic(
          { id: 'popup', role: 'dialog', label: 'More' },
          popup({ takesFocus: true, width: 120, onDismiss: (reason) => ({ isOpen: false, reason }) }, [
            scroll({}, [button({ id: 'inside', label: 'Inside', onPress: {} }), column({ height: 20 * lines }, [])]),
          ]),
        ),
    ]),
    button({ id: 'after', label: 'After', onPress: {}, alignSelf: 'end' }),
    column({ height: 900 }, []),
  ]);
const size = { width: 400, height: 300 };

test('a popup stands below its parent, follows it, and goes above or shrinks where there is no room', async () => {
  const { ui, set } = await show({ isOpen: true, top: 100 }, menu, size);
  expect(ui.node('popup').bounds).toEqual({ x: 8, y: 136, width: 120, height: 52 });
  await ui.act('page', { type: 'scroll', to: { y: 30 } });
  expect(ui.node('popup').bounds.y).toBe(106);
  await set({ top: 280 });
  expect(ui.node('popup').bounds.y).toBe(250 - 4 - 52);
  await set({ lines: 50 });
  expect(ui.node('popup').bounds).toMatchObject({ y: 8, height: 238 });
});

test.each([
  ['escape', (ui) => ui.keys('Escape'), 'open'],
  ['focus', (ui) => ui.keys('Tab'), 'after'],
  ['outside', (ui) => ui.click({ x: 300, y: 250 }), undefined],
])('a popup takes the focus, and is dismissed by %s', async (reason, act, focused) => {
  const { ui, model } = await show({}, menu, size);
  await ui.click('open');
  expect(ui.focused().id).toBe('inside');
  await ui.click('inside');
  await act(ui);
  expect(model()).toEqual({ isOpen: false, reason });
  if (focused) expect(ui.focused().id).toBe(focused);
});

test('a widget handles its own children’s messages', async () => {
  const counter = {
    state: (_, previous) => previous?.state ?? 0,
    layout: () => ({}),
    children: (_, cx) => [
      button({ id: 'add', label: `${cx.state}`, onPress: cx.local((own) => own.setState(own.state + 1)) }),
    ],
  };
  const { ui, sent } = await show({}, () => viewOf(counter, {}));
  await ui.press('add');
  await ui.press('add');
  expect([ui.node('add').text, sent]).toEqual(['2', []]);
});

test.each([
  [false, [0, 1].map(() => expect.toSatisfy((x) => x > 0 && x < 100))],
  [true, [100, 100]],
])('with reduced motion %s, a transition runs on the clock and calls no view', async (reducedMotion, expected) => {
  const slider = {
    layout: () => ({ height: 9 }),
    paint: (_, cx) => [
      { type: 'rect', x: cx.transition('x', 100, { from: 0 }), y: 0, width: 9, height: 9, color: '#000000' },
    ],
  };
  const view = vi.fn(() => viewOf(slider, { id: 's' }));
  const ui = await open(defineProgram({ init: () => [0], update: () => [0], view }), {
    transitions: true,
    reducedMotion,
  });
  const x = () => ui.driver.runtime.tree.find('s').commands[0].x;
  await frame(ui);
  const seen = [];
  for (let count = 0; count < 12; count++) await frame(ui).then(() => seen.push(x()));
  expect([seen.slice(0, 2), seen.at(-1), view.mock.calls.length, ui.app.clock.pendingTimers]).toEqual([
    expected,
    100,
    1,
    0,
  ]);
});

test('an app replaces tokens and strings, live', async () => {
  const program = defineProgram({
    init: () => [false],
    update: () => [true],
    view: () =>
      column({ padding: 'm' }, [
        text({ id: 't', font: FONTS.label }, 'Text'),
        withTheme(({ strings }) => button({ id: 'b', label: strings.close, onPress: 1 })),
      ]),
    theme: (isOwn) =>
      isOwn ? { spaces: { m: 40 }, fonts: { label: { lineHeight: 30 } }, strings: { close: 'Lukk' } } : {},
  });
  const ui = await open(program);
  await ui.press('b');
  expect([ui.node('t').bounds, ui.node('b').text]).toMatchObject([{ x: 40, height: 30 }, 'Lukk']);
});

test.each([
  ['ArrowDown', 0, {}, 2],
  ['ArrowDown', 3, {}, 3],
  ['ArrowDown', 3, { wraps: true }, 0],
  ['ArrowUp', -1, {}, 3],
  ['ArrowRight', 0, {}, undefined],
  ['End', 0, {}, 3],
  ['PageDown', 0, { page: 9 }, 3],
])('%s from item %d with %o goes to %s', (key, current, options, expected) => {
  const items = { count: 5, current, isEnabled: (index) => index !== 1 && index !== 4 };
  expect(rove({ key }, items, { axis: 'vertical', ...options })).toBe(expected);
});

test.each([
  ['aa', 2],
  ['ol', 3],
  ['apr', 2],
  ['new y', 5],
])('typing %j finds item %d', (keys, expected) => {
  const labels = ['None', 'Apple', 'Apricot', 'Ölands', 'New Delhi', 'New York'];
  let [current, last] = [0, undefined];
  for (const key of keys) {
    const { typed, index } = typeAhead({ key }, { count: 6, current, labelOf: (at) => labels[at] }, last, 0);
    [current, last] = [index, typed];
  }
  expect(current).toBe(expected);
});
