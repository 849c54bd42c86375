import { ChevronRight, Search } from 'lucide';
import { expect, test } from 'vitest';
import { colorAt, open, show } from '../headless.fixture.ts';
import {
  button,
  column,
  defineProgram,
  dialog,
  icon,
  progress,
  row,
  scroll,
  segmented,
  table,
  text,
  textArea,
  TextDocument,
  textField,
  toggle,
  viewOf,
} from '../index.ts';
import { mirrorCommands } from '../paint/mirror-commands.ts';
import { directional } from '../widgets/icon.ts';

const size = { width: 400, height: 300 };

/** Shows a view in a box that is right to left until the model says otherwise. */
const mirrored = (model, view, options = size) =>
  show({ dir: 'rtl', ...model }, (now) => column({ grow: 1, dir: now.dir }, [view(now)]), options);

const fromRight = (ui, id) => ui.tree().bounds.width - ui.node(id).bounds.x - ui.node(id).bounds.width;

function speaking(...locales) {
  return defineProgram({
    init: () => [0],
    update: (index) => [index + 1],
    language: (index) => locales[index].language,
    direction: (index) => locales[index].direction,
    view: () => row({}, [button({ id: 'next', label: 'Next', onPress: 0 })]),
  });
}

test('the direction follows the language unless the program states one, and can change live', async () => {
  const locales = [
    {},
    { language: 'he' },
    { language: 'az' },
    { language: 'az-Arab' },
    { language: 'ar', direction: 'ltr' },
    { direction: 'rtl' },
  ];
  const ui = await open(speaking(...locales, {}), size);
  const sides = [];
  for (const _ of locales) {
    sides.push(fromRight(ui, 'next') === 0 ? 'right' : 'left');
    await ui.click('next');
  }
  expect(sides).toEqual(['left', 'right', 'left', 'right', 'left', 'right']);
});

test.each([
  [{ language: 'en_US' }, '"en_US" is not a language tag'],
  [{ direction: 'right' }, 'A direction is "ltr" or "rtl", not "right"'],
])('%o is refused by name, and the window stays as it was', async (locale, message) => {
  const ui = await open(speaking({ language: 'ar' }, locale), size);
  await ui.press('next');
  expect(ui.node('casement.error.message').text).toContain(message);
  expect(fromRight(ui, 'next')).toBe(0);
});

test('a view with a direction of its own is placed by its parent’s, and lays out by its own', async () => {
  const box = (id) => column({ id, width: 20, height: 20 }, []);
  const { ui } = await mirrored({}, () =>
    row({}, [box('first'), row({ dir: 'ltr', paddingLeft: 5 }, [box('a'), box('b')])]),
  );
  expect(['first', 'a', 'b'].map((id) => ui.node(id).bounds.x)).toEqual([380, 340, 360]);
});

test('what widgets paint is the mirror image, and so is an arrow, but other icons keep their shape', async () => {
  const shapes = {
    bar: progress({ label: 'Bar', value: 0.3 }),
    arrow: icon({}, ChevronRight),
    marked: icon({}, directional(Search)),
    search: icon({}, Search),
    pinned: icon({}, directional(ChevronRight, false)),
  };
  const results = {};
  for (const [name, view] of Object.entries(shapes)) {
    const { ui, set } = await mirrored({}, () => view, { width: 16, height: 16 });
    const right = ui.pixels();
    await set({ dir: 'ltr' });
    const left = ui.pixels();
    const matches = (move) =>
      left.data.every((value, at) => Math.abs(value - right.data[at + 4 * move((at >> 2) % 16)]) < 48);
    results[name] = matches(() => 0) ? 'same' : matches((x) => 15 - 2 * x) ? 'mirrored' : 'other';
  }
  expect(results).toEqual({ bar: 'mirrored', arrow: 'mirrored', marked: 'mirrored', search: 'same', pinned: 'same' });
});

test('a physical clip moves as one', () => {
  const mark = { type: 'rect', x: 12, y: 0, width: 4, height: 4, color: '#000000' };
  const clip = { type: 'clip', x: 10, y: 0, width: 30, height: 4, commands: [mark] };
  const places = mirrorCommands([clip, { ...clip, physical: true }], 100).map(({ x, commands }) => [x, commands[0].x]);
  expect(places).toEqual([
    [60, 84],
    [60, 62],
  ]);
});

test.each([
  [false, [10, 'ArrowRight']],
  [true, [90, 'ArrowLeft']],
])('with physical %s, a widget gets the pointer and the arrows as %o', async (physical, expected) => {
  const widget = {
    physical,
    layout: () => ({ width: 100, height: 20 }),
    behavior: () => ({ focusable: true }),
    event(_, event, cx) {
      if (event.type === 'pointer-down') cx.send(Math.round(event.x));
      if (event.type === 'key') cx.send(event.key);
      return true;
    },
  };
  const { ui, sent } = await mirrored({}, () => viewOf(widget, {}));
  await ui.click({ x: 390, y: 10 });
  await ui.keys('ArrowLeft');
  expect(sent).toEqual(expected);
});

const columns = (widths) =>
  Array.from({ length: 30 }, (_, n) => ({ id: `c${n}`, title: `C${n}`, width: widths[`c${n}`] ?? 100, cell: String }));

const wideTable = () =>
  mirrored({}, (model) =>
    table({
      id: 't',
      label: 'Table',
      grow: 1,
      columns: columns(model),
      rows: [0, 1, 2],
      rowKey: String,
      selection: { value: model.selected, onChange: (selected) => ({ selected }) },
      onResize: (id, width) => ({ [id]: width }),
    }),
  );

test('a table starts at the right, and a cell takes the pointer from its first pixel to its last', async () => {
  const { ui } = await wideTable();
  expect(ui.node('t.1.c1').bounds.x).toBe(200);
  const hits = [];
  for (const x of [199, 200, 299, 300]) hits.push(await ui.click({ x, y: 80 }).then(() => ui.focused().id));
  expect(hits).toEqual(['t.1.c2', 't.1.c1', 't.1.c1', 't.1.c0']);
  await ui.keys('End', 'ArrowRight');
  expect([ui.focused().id, ui.node('t.1.c29').bounds.x]).toEqual(['t.1.c28', 0]);
});

test('a table keeps its place when a column, the window, the scale or the direction changes', async () => {
  const { ui, set, model } = await wideTable();
  await ui.wheel('t', { x: -150 });
  expect(fromRight(ui, 't.0.c2')).toBe(50);
  await ui.drag({ x: 250, y: 10 }, { x: 210, y: 10 });
  expect([model().c2, fromRight(ui, 't.0.c2')]).toEqual([140, 50]);
  await ui.resize({ width: 520, scale: 2 });
  expect(fromRight(ui, 't.0.c2')).toBe(50);
  await set({ dir: 'ltr' });
  expect(ui.node('t.0.c2').bounds.x).toBe(50);
});

test('a sideways scrollbar starts at the right, and a child is revealed from there', async () => {
  const items = Array.from({ length: 10 }, (_, n) => button({ id: `b${n}`, label: `${n}`, width: 100, onPress: n }));
  const { ui } = await mirrored({}, () => scroll({ id: 's', axis: 'horizontal', height: 60 }, items));
  await ui.drag({ x: 380, y: 54 }, { x: 0, y: 54 });
  expect(ui.node('b9').bounds.x).toBe(0);
  await ui.act('b3', { type: 'scroll-into-view' });
  expect(fromRight(ui, 'b3')).toBe(8);
});

test('a text area has its scrollbar on the left, and its arrows move as they point', async () => {
  const value = TextDocument.from('ab\n'.repeat(100));
  const { ui } = await mirrored({}, () =>
    textArea({ id: 'a', label: 'A', plain: true, grow: 1, value, onChange: () => 0 }),
  );
  expect([6, 394].map((x) => colorAt(ui.pixels(), x, 20) === '#ffffff')).toEqual([false, true]);
  await ui.keys('Tab', 'ArrowRight');
  expect(ui.node('a').editing.selection.head).toBe(1);
  await ui.drag({ x: 6, y: 20 }, { x: 6, y: 150 });
  expect(ui.node('a').scroll.offset.y).toBeGreaterThan(500);
});

test('a mirrored dialog of controls passes the audit, and its radio group follows the arrows', async () => {
  const options = ['a', 'b', 'c'].map((value) => ({ value, label: value }));
  const { ui, model } = await mirrored({ value: 'b' }, ({ value }) =>
    dialog({ id: 'd', title: 'إعدادات' }, [
      segmented({
        id: 'pick',
        label: 'Pick',
        options,
        value,
        onChange: (next) => ({ value: next }),
      }),
      toggle({ label: 'On', value: true, onChange: () => 0 }),
      textField({ label: 'Find', search: true, value: 'x', onChange: () => 0 }),
      text({}, 'نص'),
    ]),
  );
  expect(await ui.audit()).toEqual([]);
  await ui.act(ui.find({ role: 'radio', checked: true })[0], { type: 'focus' });
  await ui.keys('ArrowLeft');
  expect(model().value).toBe('c');
});
