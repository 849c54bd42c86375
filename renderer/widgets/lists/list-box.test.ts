import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { column, listBox, reorder } from '../../index.ts';

const FRUIT = ['Apple', 'Apricot', 'Banana', 'Cherry', 'Date', 'Fig', 'Grape'];
const itself = (item) => item;
const view = ({ items = FRUIT, value, ...props }) =>
  column({ grow: 1 }, [
    listBox({
      id: 'list',
      label: 'Fruit',
      grow: 1,
      items,
      itemKey: itself,
      itemText: String,
      isDisabled: (item) => item === 'Date',
      selection: { multiple: value instanceof Set, value, onChange: (next) => ({ value: next }) },
      onActivate: (opened) => ({ opened }),
      onReorder: (move) => ({ items: reorder(items, move, itself) }),
      ...props,
    }),
  ]);
const open = (model, options) => show(model, view, { width: 300, height: 300, ...options });
const many = (length) => Array.from({ length }, (_, index) => index);
const words = (keys) => [...keys].sort((a, b) => a.localeCompare(b)).join(' ');
const said = (ui) => ui.node('casement.announcement').text;
const mouse = (type, x, y) => ({ type, x, y, clicks: 1, shift: false, ctrl: false, alt: false, meta: false });

test.each([
  ['ArrowDown', 'Cherry'],
  ['ArrowDown ArrowDown', 'Fig'],
  ['ArrowUp', 'Apricot'],
  ['Home ArrowUp', 'Apple'],
  ['End ArrowDown', 'Grape'],
  ['PageDown', 'Grape'],
  ['a', 'Apple'],
  ['a a', 'Apricot'],
  ['a p r', 'Apricot'],
  ['d', 'Banana'],
  ['Mod+ArrowUp Space', 'Apricot'],
])('from Banana, %s focuses and selects %s', async (keys, expected) => {
  const { ui, model } = await open({ value: 'Banana' });
  await ui.keys('Tab', ...keys.split(' '));
  expect([ui.focused().id, model().value]).toEqual([`list.${expected}`, expected]);
});

test.each([
  ['Shift+ArrowDown Shift+ArrowDown', 'Banana Cherry Fig'],
  ['Shift+ArrowDown Shift+ArrowUp Shift+ArrowUp', 'Apricot Banana'],
  ['Shift+Home', 'Apple Apricot Banana'],
  ['Mod+ArrowUp Mod+ArrowUp Space', 'Apple Banana'],
  ['Mod+Home Shift+Space', 'Apple Apricot Banana'],
  ['Mod+Home Space Mod+Shift+ArrowDown', 'Apple Apricot Banana'],
  ['Space', ''],
  ['Mod+A', 'Apple Apricot Banana Cherry Fig Grape'],
  ['Mod+A ArrowDown', 'Cherry'],
])('in a multiple selection, %s selects "%s"', async (keys, expected) => {
  for (const platform of ['linux', 'mac']) {
    const { ui, model } = await open({ value: new Set(['Banana']) }, { platform });
    await ui.keys('Tab', ...keys.split(' '));
    expect(words(model().value)).toBe(expected);
  }
});

test('clicks select one, toggle with Mod and extend with Shift, and a double click activates', async () => {
  const { ui, model } = await open({ value: new Set() });
  const after = (item, options) => ui.click(`list.${item}`, options).then(() => words(model().value));
  expect(await after('Apple')).toBe('Apple');
  expect(await after('Cherry', { ctrl: true })).toBe('Apple Cherry');
  expect(await after('Grape', { ctrl: true, shift: true })).toBe('Apple Cherry Fig Grape');
  expect(ui.node('list')).toMatchObject({ multiSelectable: true, value: '4 selected' });
  expect(await after('Banana', { shift: true })).toBe('Banana Cherry');
  expect(await after('Date')).toBe('Banana Cherry');
  expect(await after('Banana', { clicks: 2 })).toBe('Banana');
  expect(model().opened).toBe('Banana');
});

test('actions focus, select and activate an option, and a disabled list takes nothing', async () => {
  const { ui, model, set, sent } = await open({ value: new Set(['Apple']) });
  await ui.act('list.Fig', { type: 'focus' });
  expect([ui.focused().id, sent]).toEqual(['list.Fig', []]);
  await ui.act('list.Fig', { type: 'select' });
  expect(words(model().value)).toBe('Apple Fig');
  await ui.press('list.Grape');
  expect(model().opened).toBe('Grape');
  await expect(ui.act('list.Date', { type: 'select' })).rejects.toThrow('disabled');
  await set({ disabled: true });
  await ui.click('list.Apple');
  await ui.drag('list.Apple', 'list.Fig');
  await ui.keys('Home', 'Space', 'Mod+A', 'Alt+ArrowUp');
  expect([words(model().value), model().items]).toEqual(['Grape', undefined]);
});

test('the focus keeps to its option as that scrolls away and moves, and stays in place when it goes', async () => {
  const { ui, set } = await open({ items: many(10_000), value: 5000 });
  await ui.keys('Tab');
  expect(ui.focused().bounds).toMatchObject({ y: 264, height: 32 });
  await ui.act('list', { type: 'scroll', to: { y: 0 } });
  await set({ items: many(10_000).slice(10) });
  expect(ui.focused()).toMatchObject({ id: 'list.5000', position: 4991, setSize: 9990 });
  await set({ items: many(10_000).slice(10).toSpliced(4990, 1) });
  expect(ui.focused().id).toBe('list.5001');
  await set({ value: 20 });
  await ui.keys('PageDown');
  expect(ui.focused().id).toBe('list.29');
  await ui.keys('PageUp');
  expect(ui.focused().id).toBe('list.20');
});

test('closing Find on a match selects its option', async () => {
  const { ui, model } = await open({ items: many(3000), value: 0 });
  await ui.keys('Mod+F');
  await ui.fill('casement.find.query', '2500');
  await ui.waitFor('casement.find.count', { text: '1 of 1' });
  await ui.keys('Escape');
  expect([model().value, ui.focused().id]).toEqual([2500, 'list.2500']);
});

test.each([
  [['Banana'], 'Alt+ArrowUp', 'Apple Banana Apricot Cherry', 'Moved Banana before Apricot.'],
  [['Apple', 'Apricot'], 'Alt+ArrowDown', 'Banana Apple Apricot Cherry', 'Moved 2 items after Banana.'],
  [['Apple'], 'Alt+ArrowUp', 'Apple Apricot Banana Cherry', 'Apple was not moved.'],
])('%j with %s gives %s, and says so', async (keys, shortcut, order, words) => {
  const { ui, model } = await open({ items: FRUIT.slice(0, 4), value: new Set(keys) });
  await ui.keys('Tab', shortcut);
  expect([model().items.join(' '), said(ui), ui.focused().id]).toEqual([order, words, `list.${keys[0]}`]);
});

test('dragging a selected option moves the whole selection, and a drop where it was moves nothing', async () => {
  const { ui, model, sent } = await open({ value: new Set(['Cherry', 'Apple']) });
  await ui.drag('list.Apple', { x: 100, y: 290 });
  expect(model().items.join(' ')).toBe('Apricot Banana Date Fig Grape Apple Cherry');
  expect(words(model().value)).toBe('Apple Cherry');
  await ui.drag('list.Apple', 'list.Cherry');
  await ui.drag('list.Date', 'list.Apricot');
  expect(sent).toHaveLength(1);
});

test('a drag near the edge scrolls the list, and drops at what has come under the pointer', async () => {
  const { ui, model } = await open({ items: many(1000), value: 0 });
  await ui.input(mouse('pointer-down', 100, 20), mouse('pointer-move', 100, 295));
  for (let frame = 0; frame < 60; frame++) await ui.app.advance(16);
  await ui.input(mouse('pointer-move', 100, 150));
  const { y } = ui.node('list').scroll.offset;
  expect(y).toBeGreaterThan(900);
  await ui.app.advance(500);
  await ui.input(mouse('pointer-up', 100, 150));
  expect(model().items.indexOf(0)).toBe(Math.round((y + 150 - 4) / 32) - 1);
  expect(ui.node('list.0').bounds.y).toBeGreaterThan(80);
  expect(ui.node('list.0').bounds.y).toBeLessThan(180);
});

test('the scrollbar of a list that can be reordered still scrolls', async () => {
  const { ui, sent } = await open({ items: many(1000), value: 0 });
  await ui.drag({ x: 294, y: 10 }, { x: 294, y: 150 });
  expect([ui.node('list').scroll.offset.y > 10_000, sent]).toEqual([true, []]);
});
