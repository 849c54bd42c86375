import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { button, column, scroll, splitPanes } from '../../index.ts';
import { tabStops } from './structure.fixture.ts';

const view = (props) =>
  splitPanes({ id: 's', label: 'Files', grow: 1, min: 100, max: 300, ...props, onChange: (value) => ({ value }) }, [
    scroll({ id: 'list' }, [button({ id: 'a', label: 'A', onPress: 'a' }), column({ height: 2000 }, [])]),
    button({ id: 'b', label: 'B', onPress: 'b' }),
  ]);
const size = { width: 600, height: 500 };

test.each([
  [{}, 'ArrowRight', 210],
  [{}, 'Shift+ArrowLeft', 150],
  [{}, 'ArrowDown Enter', 200],
  [{}, 'Home ArrowLeft', 100],
  [{}, 'End ArrowRight', 300],
  [{ max: undefined }, 'End', 519],
  [{ axis: 'vertical' }, 'ArrowDown ArrowRight', 210],
  [{ primary: 'end' }, 'ArrowRight', 190],
  [{ dir: 'rtl' }, 'ArrowLeft', 210],
  [{ collapsible: true }, 'Enter', 0],
  [{ collapsible: true }, 'Enter Enter', 200],
  [{ collapsible: true }, 'Home ArrowRight', 100],
])('with %o, %s makes the pane %i long', async (props, keys, expected) => {
  const { ui, model } = await show({ value: 200, ...props }, view, size);
  await ui.act('s.splitter', { type: 'focus' });
  await ui.keys(...keys.split(' '));
  expect([model().value, ui.node('s.splitter').range.now]).toEqual([expected, expected]);
});

test.each([
  [{}, { x: 203, y: 9 }, { x: 253, y: 90 }, 250],
  [{}, { x: 198, y: 90 }, { x: 590, y: 9 }, 300],
  [{}, { x: 200, y: 90 }, { x: 10, y: 9 }, 100],
  [{ collapsible: true }, { x: 200, y: 90 }, { x: 10, y: 9 }, 0],
  [{ collapsible: true, value: 0 }, { x: 2, y: 90 }, { x: 152, y: 9 }, 150],
  [{ dir: 'rtl' }, { x: 400, y: 90 }, { x: 350, y: 9 }, 250],
  [{ axis: 'vertical', primary: 'end' }, { x: 9, y: 300 }, { x: 9, y: 260 }, 240],
])('with %o, a drag from %o to %o makes the pane %i long', async (props, from, to, expected) => {
  const { ui, model } = await show({ value: 200, ...props }, view, size);
  await ui.drag(from, to);
  expect([model().value, ui.focused().id]).toEqual([expected, 's.splitter']);
});

test('the splitter is a separator between the panes that takes values', async () => {
  const { ui, sent, set } = await show({ value: 200 }, view, size);
  expect(tabStops(ui)).toEqual(['a', 's.splitter', 'b']);
  expect(ui.node('s.splitter')).toMatchObject({
    role: 'separator',
    name: 'Files',
    orientation: 'vertical',
    range: { min: 100, max: 300, now: 200 },
    controls: [ui.node('s.start').key],
  });
  await expect(ui.act('s.splitter', { type: 'set-value', value: ' ' })).rejects.toThrow('unsupported');
  await ui.act('s.splitter', { type: 'increment' });
  await ui.act('s.splitter', { type: 'set-value', value: 9000 });
  await set({ disabled: true });
  await ui.drag('s.splitter', { x: 150, y: 9 });
  expect(sent).toEqual([{ value: 210 }, { value: 300 }, { disabled: true }]);
});

test('a small window shortens the pane and leaves the value alone', async () => {
  const { ui, sent } = await show({ value: 300 }, view, size);
  await ui.resize({ width: 281 });
  expect([ui.node('s.start').bounds.width, ui.node('s.end').bounds.width]).toEqual([200, 80]);
  await ui.resize(size);
  expect([ui.node('s.start').bounds.width, sent]).toEqual([300, []]);
});

test('nested panes fill their pane, and fit a window that is too low for their value', async () => {
  const inner = splitPanes({ id: 'in', label: 'Log', axis: 'vertical', value: 900, onChange: () => ({}) }, [
    null,
    null,
  ]);
  const { ui } = await show(
    {},
    () => splitPanes({ id: 's', label: 'Files', grow: 1, value: 200, onChange: () => ({}) }, [null, inner]),
    size,
  );
  expect([ui.node('in').bounds.height, ui.node('in.end').bounds.height]).toEqual([500, 80]);
});

test('a collapsed pane is out of reach, and comes back as it was', async () => {
  const { ui, set } = await show({ value: 200, collapsible: true }, view, size);
  await ui.wheel('list', { y: 120 });
  await set({ value: 0 });
  expect(tabStops(ui)).toEqual(['s.splitter', 'b']);
  await set({ value: 200 });
  expect(ui.node('list').scroll.offset.y).toBe(120);
});

test('a value or limits that are no lengths are refused', () => {
  expect(() => view({ value: NaN })).toThrow('"s" have the value NaN');
  expect(() => view({ value: 1, min: 400 })).toThrow('the limits 400 to 300');
});
