import { Plus } from 'lucide';
import { describe, expect, test, vi } from 'vitest';
import { frame, show } from '../../headless.fixture.ts';
import {
  button,
  checkbox,
  column,
  formField,
  iconButton,
  link,
  radioGroup,
  scroll,
  segmented,
  slider,
  textField,
  toggle,
} from '../../index.ts';
import { LiveRegions } from '../../semantics/live-regions.ts';

const base = { id: 'it', label: 'It', autofocus: true };
const onChange = (value) => ({ value });
const padded = (view) => column({ padding: 20, align: 'start' }, [view]);

const PRESSED = {
  button: (props) => button({ ...base, onPress: { value: true }, ...props }),
  'icon button': (props) => iconButton({ ...base, icon: Plus, onPress: { value: true }, ...props }),
  link: (props) => link({ ...base, onPress: { value: true }, ...props }),
  checkbox: (props) => checkbox({ ...base, value: false, onChange, ...props }),
  switch: (props) => toggle({ ...base, value: false, onChange, ...props }),
};

describe.each([
  ['button', 'button', ['Enter', 'Space']],
  ['icon button', 'button', ['Enter', 'Space']],
  ['link', 'link', ['Enter']],
  ['checkbox', 'checkbox', ['Space']],
  ['switch', 'switch', ['Enter', 'Space']],
])('a %s', (kind, role, keys) => {
  test(`is pressed by a click, an action and ${keys.join(' or ')}, and by nothing else`, async () => {
    const { ui, sent } = await show({}, () => padded(PRESSED[kind]()));
    expect(ui.focused()).toMatchObject({ id: 'it', role, name: 'It' });
    const pressing = [];
    for (const key of ['Enter', 'Space', 'Alt+Space', 'ArrowDown']) {
      await ui.keys(key);
      if (sent.splice(0).length > 0) pressing.push(key);
    }
    await ui.drag('it', { x: 300, y: 300 });
    expect([pressing, sent]).toEqual([keys, []]);
    await ui.click('it');
    await ui.press('it');
    expect(sent).toEqual([{ value: true }, { value: true }]);
  });

  test('takes no focus and no press while it is disabled', async () => {
    const { ui, sent } = await show({}, () => padded(PRESSED[kind]({ disabled: true })));
    const { x, y } = ui.node('it').bounds;
    await ui.keys('Tab');
    await ui.click({ x: x + 4, y: y + 4 });
    await expect(ui.press('it')).rejects.toMatchObject({ reason: 'disabled' });
    expect([ui.focused(), sent]).toEqual([undefined, []]);
  });
});

test('a busy button keeps the focus, and is not pressed again', async () => {
  const { ui, sent } = await show({}, ({ value }) => padded(PRESSED.button({ busy: value })));
  await ui.keys('Enter');
  await ui.keys('Enter');
  await ui.click({ x: 30, y: 30 });
  expect([sent.length, ui.focused()]).toMatchObject([1, { id: 'it', busy: true, disabled: true }]);
});

test.each([
  ...['primary', 'secondary', 'ghost', 'danger'].map((variant) => ['button', { variant }]),
  ['button', { toggled: true }],
  ['link', {}],
])('a %s with %o can be read while it is held, in light and dark', async (kind, props) => {
  for (const scheme of ['light', 'dark']) {
    const { ui } = await show({}, () => padded(PRESSED[kind](props)), { scheme });
    await ui.input({ type: 'pointer-down', x: 24, y: 30, clicks: 1 });
    expect([await ui.audit(), ui.node('it').toggled]).toEqual([[], props.toggled]);
  }
});

test.each([
  [true, false],
  ['mixed', true],
])('a checkbox that is %s proposes %s, and stays as it is', async (value, proposed) => {
  const { ui, sent } = await show({}, () => PRESSED.checkbox({ value }));
  await ui.keys('Space');
  expect([sent, ui.node('it').checked]).toEqual([[{ value: proposed }], value]);
});

test('a switch’s knob glides, and then the window rests', async () => {
  const { ui } = await show({ value: false }, ({ value }) => PRESSED.switch({ value, width: 100 }), {
    transitions: true,
  });
  const knob = () => ui.driver.runtime.tree.find('it').commands.find(({ width }) => width === 14).x;
  await ui.press('it');
  const seen = [];
  for (let count = 0; count < 30; count++) await frame(ui).then(() => seen.push(knob()));
  expect([seen[0], seen.at(-1), ui.app.clock.pendingTimers]).toEqual([67, 83, 0]);
  expect(new Set(seen).size).toBeGreaterThan(5);
});

describe.each([
  ['a radio group', radioGroup],
  ['a segmented control', segmented],
])('%s', (_, make) => {
  const options = ['a', 'b', 'c', 'd'].map((value) => ({ value, label: value, disabled: value === 'c' }));
  const open = (value, props, settings?) =>
    show({ value }, (model) => padded(make({ ...base, options, value: model.value, onChange, ...props })), settings);

  test.each([
    ['a', 'ArrowDown', 'b'],
    ['b', 'ArrowRight', 'd'],
    ['d', 'ArrowDown', 'a'],
    ['a', 'ArrowUp', 'd'],
    ['d', 'ArrowLeft', 'b'],
    ['d', 'Home', 'a'],
    ['a', 'End', 'd'],
    ['b', 'Ctrl+ArrowDown', 'b'],
    [undefined, 'Space', 'a'],
    [undefined, 'ArrowDown', 'b'],
    ['c', 'Space', 'a'],
  ])('from %s, %s chooses and focuses %s', async (from, key, to) => {
    const { ui, model } = await open(from);
    await ui.keys(key);
    expect([model().value, ui.focused()]).toMatchObject([to, { id: `it.${to}`, role: 'radio', checked: true }]);
  });

  test('swaps left and right when it is mirrored', async () => {
    const { ui, model } = await open('a', { dir: 'rtl' });
    await ui.keys('ArrowLeft');
    expect(model().value).toBe('b');
  });

  test('with nothing chosen, focuses the first option and chooses none', async () => {
    const { ui, sent } = await open(undefined, { autofocus: false });
    await ui.keys('Tab');
    expect([ui.focused().id, sent]).toEqual(['it.a', []]);
  });

  test('takes clicks and actions on what is neither chosen nor disabled', async () => {
    const { ui, sent } = await open('a');
    const { x, y } = ui.node('it.c').bounds;
    await ui.click('it.a');
    await ui.click({ x: x + 4, y: y + 4 });
    await ui.click('it.b');
    await ui.act('it.d', { type: 'select' });
    expect(sent).toEqual([{ value: 'b' }, { value: 'd' }]);
  });

  test('is no Tab stop while it is disabled', async () => {
    const { ui } = await open('a', { disabled: true });
    await ui.keys('Tab');
    expect([ui.focused(), ui.node('it.b').disabled]).toEqual([undefined, true]);
  });
});

test('in a long radio group, a key scrolls to its choice and rebuilds only the options that change', async () => {
  const options = Array.from({ length: 200 }, (_, index) => ({ value: `n${index}`, label: `Option ${index}` }));
  const view = ({ value }) =>
    scroll({ grow: 1 }, [radioGroup({ ...base, options, value, onChange: (next) => ({ value: next }) })]);
  const { ui } = await show({ value: 'n0' }, view, { height: 200 });
  const rebuilt = vi.spyOn(ui.driver.runtime.tree.find('it.n0').widget, 'children');
  await ui.keys('End');
  await ui.app.advance(1);
  expect(ui.node('it.n199').bounds.y).toBe(200 - 24);
  expect(new Set(rebuilt.mock.calls.map(([{ value }]) => value))).toEqual(new Set(['n0', 'n199']));
});

describe('a slider', () => {
  // The thumb's centre runs from 28 to 128.
  const open = (value, props = {}) =>
    show({ value }, (model) => padded(slider({ ...base, width: 116, value: model.value, onChange, ...props })));

  test.each([
    [50, {}, 'ArrowRight', 51],
    [50, {}, 'ArrowUp', 51],
    [50, {}, 'ArrowLeft', 49],
    [50, {}, 'ArrowDown', 49],
    [50, {}, 'PageUp', 60],
    [50, { page: 25 }, 'PageDown', 25],
    [50, {}, 'Home', 0],
    [50, {}, 'End', 100],
    [95, {}, 'PageUp', 100],
    [50, { dir: 'rtl' }, 'ArrowLeft', 51],
    [0.2, { step: 0.1 }, 'ArrowUp', 0.3],
    [-0.1, { min: -0.3, step: 0.1 }, 'ArrowUp', 0],
    [2e-7, { max: 1e-6, step: 1e-7 }, 'ArrowUp', 3e-7],
    [12, { step: 10 }, 'ArrowDown', 10],
    [90, { step: 30 }, 'ArrowUp', 100],
    [100, { step: 30 }, 'ArrowDown', 90],
    [1, { max: 3 }, 'PageUp', 2],
    [500, {}, 'ArrowDown', 99],
    [NaN, {}, 'ArrowUp', 1],
  ])('at %d with %o, %s gives %d', async (value, props, key, expected) => {
    const { ui, sent } = await open(value, props);
    await ui.keys(key);
    expect(sent).toEqual([{ value: expected }]);
  });

  test('proposes nothing at an end, or while it is disabled', async () => {
    const [atEnd, disabled] = [await open(100), await open(0, { disabled: true })];
    await atEnd.ui.keys('ArrowUp');
    await disabled.ui.click({ x: 100, y: 30 });
    expect([atEnd.sent, disabled.sent]).toEqual([[], []]);
  });

  test.each([
    ['jumps to a press on the track', {}, [103, 30], [103, 30], 75],
    ['holds the thumb where it was pressed', {}, [54, 30], [74, 90], 40],
    ['stops at its end', {}, [48, 30], [400, 30], 100],
    ['snaps to a step', { step: 20 }, [103, 30], [103, 30], 80],
    ['is mirrored', { dir: 'rtl' }, [53, 30], [53, 30], 75],
    ['grows upwards', { orientation: 'vertical', width: 24, height: 116 }, [30, 53], [30, 53], 75],
  ])('under the pointer, it %s', async (_, props, [x, y], [toX, toY], expected) => {
    const { ui, model } = await open(20, props);
    await ui.drag({ x, y }, { x: toX, y: toY });
    expect(model().value).toBe(expected);
  });

  test('takes assistive actions, and says its value in words', async () => {
    const { ui, sent } = await open(50, { step: 5, valueText: 'Half' });
    expect(ui.node('it')).toMatchObject({ role: 'slider', value: 'Half', range: { min: 0, max: 100, now: 50 } });
    for (const type of ['increment', 'decrement']) await ui.act('it', { type });
    for (const value of [33, '71', 1e9]) await ui.act('it', { type: 'set-value', value });
    for (const value of ['loud', ''])
      await expect(ui.act('it', { type: 'set-value', value })).rejects.toMatchObject({ reason: 'unsupported' });
    expect(sent.map(({ value }) => value)).toEqual([55, 50, 35, 70, 100]);
  });

  test('draws no more for a million steps than for none', async () => {
    const count = async (props) => (await open(0, props)).ui.driver.runtime.tree.find('it').commands.length;
    expect(await count({ max: 1e6, ticks: true })).toBe(await count({}));
  });

  test.each([
    [{ min: 5, max: 1 }, 'finite range'],
    [{ max: Infinity }, 'finite range'],
    [{ step: 0 }, 'step above 0'],
  ])('refuses %o', (props, message) => {
    expect(() => slider({ ...base, value: 0, onChange, ...props })).toThrow(message);
  });
});

describe('a form field', () => {
  const CONTROLS = {
    textbox: (field) => textField({ ...field, value: '', onChange }),
    slider: (field) => slider({ ...field, value: 0, onChange }),
    radiogroup: (field) => radioGroup({ ...field, options: [{ value: 'a', label: 'A' }], value: 'a', onChange }),
    button: ({ id, label }) => button({ id, label, onPress: {} }),
  };
  const open = (role) =>
    show({}, ({ error, help = 'Some help' }) =>
      formField({ id: 'it', label: 'Name', help, error, required: true }, CONTROLS[role]),
    );

  test.each(Object.keys(CONTROLS))('names, describes and focuses a %s', async (role) => {
    const { ui, set, sent } = await open(role);
    const keyOf = (part) => ui.node(`it.${part}`).key;
    expect(ui.node('it')).toMatchObject({ role, name: 'Name', labelledBy: [keyOf('label')] });
    expect(ui.node('it').invalid).toBeFalsy();
    await ui.click('it.label');
    await set({ error: 'Wrong' });
    expect(ui.focused().id).toBe(role === 'radiogroup' ? 'it.a' : 'it');
    expect(ui.node('it').invalid).toBe(true);
    expect(new Set(ui.node('it').describedBy)).toEqual(new Set([keyOf('error'), keyOf('help')]));
    expect([await ui.audit(), sent]).toEqual([[], [{ error: 'Wrong' }]]);
  });

  test('announces each error once', async () => {
    const { ui, set } = await open('textbox');
    expect(ui.node('it').required).toBe(true);
    const regions = new LiveRegions((key) => ui.driver.runtime.semantics.get(key)?.node);
    const said = [];
    ui.driver.observe({ committed: (commit) => said.push(...regions.follow(commit).map(({ text }) => text)) });
    for (const change of [
      { error: 'Too short' },
      { help: '' },
      { error: 'Too short' },
      { error: 'Taken' },
      { error: false },
    ])
      await set(change);
    expect(said).toEqual(['Too short', 'Taken']);
  });
});
