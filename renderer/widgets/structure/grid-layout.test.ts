import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { button, column, gridCell, gridLayout, row, text } from '../../index.ts';

/** A box that needs this size, and fills its cell. */
const box = (id, width = 0, height = 10) => column({ id }, [column({ width, height }, [])]);
const places = (ui, ids) => ids.split(' ').map((id) => Object.values(pick(ui.node(id).bounds)).join(' '));
const pick = ({ x, y, width, height }) => ({ x, y, width, height });
const size = { width: 400, height: 300 };

test.each([
  [
    'fixed, content-sized and shared columns line up across rows',
    { columns: [50, 'auto', '1fr', '2fr'], columnGap: 10, rowGap: 4 },
    [box('a'), box('b', 30), box('c'), box('d', 0, 25), box('e'), box('f', 80)],
    'a b c d f',
    ['0 0 50 25', '60 0 80 25', '150 0 80 25', '240 0 160 25', '60 29 80 10'],
  ],
  [
    'cells flow around spans and named places, and gaps take no cell',
    { columns: ['1fr', '1fr'] },
    [
      gridCell({ rowSpan: 2 }, box('a', 0, 40)),
      false,
      box('b'),
      gridCell({ columnSpan: 2 }, box('c')),
      gridCell({ column: 2, row: 1 }, box('d')),
    ],
    'a b c d',
    ['0 0 200 40', '200 20 200 20', '0 40 400 10', '200 0 200 20'],
  ],
  [
    'rows share the height that is left',
    { columns: ['1fr'], rows: ['auto', '1fr', 40], grow: 1 },
    [box('a'), box('b'), box('c')],
    'a b c',
    ['0 0 400 10', '0 10 400 250', '0 260 400 40'],
  ],
  [
    'a view can be aligned in its cell',
    { columns: ['1fr', '1fr'], rows: [50], alignY: 'center' },
    [box('a'), gridCell({ alignX: 'end', alignY: 'end' }, box('b', 30))],
    'a b',
    ['0 20 200 10', '370 40 30 10'],
  ],
  [
    'columns count from the right when mirrored',
    { columns: [50, '1fr'], dir: 'rtl' },
    [box('a'), box('b')],
    'a b',
    ['350 0 50 10', '0 0 350 10'],
  ],
])('%s', async (_, props, children, ids, expected) => {
  const { ui } = await show({}, () => gridLayout(props, children), size);
  expect(places(ui, ids)).toEqual(expected);
});

test('the longest content-sized column gives way, and its row grows to hold the wrapped text', async () => {
  const { ui } = await show(
    {},
    () =>
      column({}, [
        gridLayout({ columns: ['auto', 'auto'] }, [box('a', 100), text({ id: 'b' }, 'word '.repeat(20))]),
        box('below'),
      ]),
    size,
  );
  expect(places(ui, 'a b below')).toEqual(['0 0 100 60', '100 0 300 60', '0 60 400 10']);
});

test('an edited grid is laid out like a fresh one', async () => {
  const track = fc.constantFrom(40, 'auto', '1fr', '2fr');
  const models = fc.record({
    columns: fc.array(track, { minLength: 2, maxLength: 4 }),
    words: fc.array(fc.nat(9), { minLength: 1, maxLength: 7 }),
    width: fc.constantFrom(undefined, 180, 333),
    dir: fc.constantFrom('ltr', 'rtl'),
  });
  const view = ({ columns, words, ...props }) => {
    const label = (count) => text({}, 'word '.repeat(count) + 'end');
    const nested = (count) => gridLayout({ columns: ['auto', '1fr'] }, [label(1), label(count)]);
    const cells = words.map((count) => (count === 4 ? gridCell({ columnSpan: 2 }, nested(count)) : label(count)));
    return row({ align: 'start' }, [gridLayout({ columns, gap: 3, shrink: 1, ...props }, cells), text({}, 'beside')]);
  };
  const [first, ...rest] = fc.sample(models, { seed: 7, numRuns: 15 });
  const boundsIn = (ui) => ui.find({ role: 'text' }).map(({ bounds }) => bounds);
  const edited = await show(first, view, { ...size, scale: 1.5 });
  for (const model of rest.flatMap((each) => [each, { ...each, words: each.words.with(0, 8) }])) {
    await edited.set(model);
    expect(boundsIn(edited.ui)).toEqual(boundsIn((await show(model, view, { ...size, scale: 1.5 })).ui));
  }
});

test('a hover arranges nothing again', async () => {
  const { ui } = await show({}, () =>
    gridLayout({ columns: ['auto'] }, [button({ id: 'b', label: 'Go', onPress: 1 })]),
  );
  const { widget } = ui.driver.runtime.tree
    .find('b')
    .path()
    .find((node) => node.widget.arrange);
  const arrange = vi.spyOn(widget, 'arrange');
  await ui.hover('b');
  expect([ui.node('b').hovered, arrange.mock.calls.length]).toEqual([true, 0]);
  arrange.mockRestore();
});

test.each([
  [{ columns: [] }, {}, 'at least one column'],
  [{ columns: ['-1fr'] }, {}, 'the track -1fr'],
  [{ columns: [NaN] }, {}, 'the track NaN'],
  [{ columns: [9] }, { columnSpan: 2 }, 'reaches column 2 of a grid that has 1'],
  [{ columns: [9] }, { row: 0 }, 'row is 0'],
  [{ columns: [9] }, { rowSpan: 1e9 }, 'past the limit of 10000'],
  [{ columns: [9] }, { row: 1 }, 'Row 1 of a grid has no room left for cell 2'],
])('%o with a cell %o is refused', (props, cell, message) => {
  expect(() => gridLayout(props, [box('a'), gridCell(cell, box('b'))])).toThrow(message);
});

test('a view that has not changed fills its cell once the grid stretches it, and stops when the grid does', async () => {
  const child = box('a');
  const view = ({ alignY }) => gridLayout({ columns: ['1fr'], rows: [50], alignY }, [child]);
  const { ui, set } = await show({ alignY: 'center' }, view, size);
  await set({ alignY: 'stretch' });
  expect(places(ui, 'a')).toEqual(['0 0 400 50']);
  await set({ alignY: 'end' });
  expect(places(ui, 'a')).toEqual(['0 40 400 10']);
});

test('asks for the width of each label once, since the text system remembers only so many', async () => {
  const cells = Array.from({ length: 100 }, (_, index) => row({}, [text({}, `Item ${index}`)]));
  const { ui, set } = await show({}, ({ isShown }) => gridLayout({ columns: ['auto', '1fr'] }, isShown ? cells : []));
  const width = vi.spyOn(ui.driver.runtime.tree.host.text, 'width');
  await set({ isShown: true });
  expect(width.mock.calls.filter(([label]) => label.startsWith('Item '))).toHaveLength(100);
});
