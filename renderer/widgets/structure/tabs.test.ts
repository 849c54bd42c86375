import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { column, scroll, tabs, text } from '../../index.ts';
import { focusAfter, paintsDuring, tabStops } from './structure.fixture.ts';

const view = ({ names = ['a', 'b', 'c', 'd'], value, activation, closes, dir }) =>
  tabs(
    {
      id: 't',
      label: 'Letters',
      dir,
      activation,
      tabs: names.map((name) => ({
        value: name,
        label: `Tab ${name}`,
        disabled: name === 'b',
        closable: name !== 'a',
      })),
      value,
      onChange: (next) => ({ value: next }),
      onClose: closes && ((closed) => ({ names: names.filter((name) => name !== closed) })),
    },
    [text({}, `Content ${value}`)],
  );
const many = (length) => Array.from({ length }, (_, index) => `n${index}`);

test.each([
  [{}, 'ArrowRight', 't.d', 'd'],
  [{}, 'ArrowLeft', 't.a', 'a'],
  [{}, 'ArrowRight ArrowRight', 't.a', 'a'],
  [{}, 'Home', 't.a', 'a'],
  [{}, 'End', 't.d', 'd'],
  [{}, 'ArrowDown Delete', 't.c', 'c'],
  [{}, 'Tab', 't.c.panel', 'c'],
  [{ dir: 'rtl' }, 'ArrowLeft', 't.d', 'd'],
  [{ activation: 'manual' }, 'ArrowRight', 't.d', 'c'],
  [{ activation: 'manual' }, 'ArrowRight Space', 't.d', 'd'],
  [{ activation: 'manual' }, 'Home Enter', 't.a', 'a'],
  [{ activation: 'manual' }, 'Home Tab Shift+Tab', 't.c', 'c'],
])('with %o, %s from the selected tab focuses %s and selects %s', async (props, keys, focused, selected) => {
  const { ui, model } = await show({ value: 'c', ...props }, view);
  await ui.keys('Tab', ...keys.split(' '));
  expect([ui.focused().id, model().value]).toEqual([focused, selected]);
});

test('a tab names and controls its panel, and the selected one is the Tab stop', async () => {
  const { ui, set, sent } = await show({ value: 'a' }, view);
  await ui.click('t.b');
  await ui.click('t.c');
  await ui.act('t.d', { type: 'select' });
  expect(sent).toEqual([{ value: 'c' }, { value: 'd' }]);
  await ui.click('t.d.panel');
  expect(ui.node('t.d.panel')).toMatchObject({ role: 'tabpanel', name: 'Tab d' });
  expect(ui.node('t.d')).toMatchObject({ role: 'tab', selected: true, controls: [ui.node('t.d.panel').key] });
  await set({ value: 'a' });
  expect(tabStops(ui)).toEqual(['t.a', 't.a.panel']);
  await set({ value: 'gone' });
  expect([ui.find({ role: 'tabpanel' }), await ui.audit()]).toEqual([[], []]);
});

test('Delete, the cross and a dismiss action close a tab without selecting it, and the focus goes next door', async () => {
  const { ui, model } = await show({ names: ['a', 'c', 'd', 'e', 'f'], value: 'c', closes: true }, view);
  expect(await focusAfter(ui, 'Tab', 'Delete')).toEqual(['t.c', 't.d']);
  await ui.input({ type: 'key', key: 'Delete', repeat: true });
  const { x, y, width, height } = ui.node('t.e').bounds;
  await ui.click({ x: x + width - 14, y: y + height / 2 });
  await ui.act('t.f', { type: 'dismiss' });
  await expect(ui.act('t.a', { type: 'dismiss' })).rejects.toMatchObject({ reason: 'unsupported' });
  expect(model()).toMatchObject({ names: ['a', 'd'], value: 'c' });
});

test.each(['ltr', 'rtl'])('in %s the selected tab scrolls into view, and the pagers scroll the rest', async (dir) => {
  const { ui, set, sent } = await show({ names: many(30), value: 'n20', dir }, view, { width: 400, height: 200 });
  const isClear = (id) => ui.node(id).bounds.x >= 28 && ui.node(id).bounds.x + ui.node(id).bounds.width <= 372;
  expect(isClear('t.n20')).toBe(true);
  await ui.click({ x: dir === 'ltr' ? 390 : 10, y: 19 });
  expect([sent, isClear('t.n20'), isClear('t.n23')]).toEqual([[], false, true]);
  await set({ value: 'n5' });
  expect(isClear('t.n5')).toBe(true);
});

test('tabs that appear below the fold do not scroll the page', async () => {
  const { ui } = await show({ value: 'c' }, (model) =>
    scroll({ id: 'page', grow: 1 }, [column({ height: 2000 }, []), view(model)]),
  );
  expect(ui.node('page').scroll.offset.y).toBe(0);
});

test.each([10, 200])('choosing another of %i tabs paints two', async (count) => {
  const { ui, set } = await show({ names: many(count), value: 'n0' }, view);
  expect(await paintsDuring(ui, 't.n0', () => set({ value: 'n1' }))).toBe(2);
});

test.each(['ltr', 'rtl'])(
  'in %s only the tabs in view of 10,000 are built, and the keys still reach all',
  async (dir) => {
    const { ui } = await show({ names: many(10_000), value: 'n5000', activation: 'manual', dir }, view);
    const back = dir === 'ltr' ? 'ArrowLeft' : 'ArrowRight';
    expect([ui.node('t.n5000').visible, ui.node('t.n4998').visible]).toEqual([true, true]);
    expect(await focusAfter(ui, 'Tab', 'End', back, back)).toEqual(['t.n5000', 't.n9999', 't.n9998', 't.n9997']);
    await ui.wheel('t.n9997', { x: dir === 'ltr' ? -100_000 : 100_000 });
    await ui.keys(back);
    expect(ui.focused()).toMatchObject({ id: 't.n9996', visible: true, position: 9997, setSize: 10_000 });
    expect(ui.find({ role: 'tab' }).length).toBeLessThan(30);
  },
);
