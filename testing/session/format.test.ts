import fc from 'fast-check';
import { expect, test } from 'vitest';
import { show } from '../../renderer/headless.fixture.ts';
import { button, column, row, scroll, table, text, textField } from '../../renderer/index.ts';
import { formatDelta, formatSnapshot } from './format.ts';
import { findTarget } from './targets.ts';

const list = ({ items, label = 'End' }) =>
  column({}, [
    column(
      { id: 'list', role: 'list' },
      items.map((item) => text({ id: `item.${item}` }, item)),
    ),
    button({ id: 'end', label, onPress: 'end' }),
  ]);

const numbers = () =>
  table({
    id: 't',
    label: 'Numbers',
    grow: 1,
    columns: Array.from({ length: 40 }, (_, n) => ({
      id: `c${n}`,
      title: `×${n}`,
      width: 200,
      cell: (x) => `${x * n}`,
    })),
    rows: { count: 1e6, revision: 1, read: (start, end) => Array.from({ length: end - start }, (_, n) => start + n) },
    rowKey: (value) => value,
    selection: { value: undefined, onChange: String },
  });

test('a snapshot leaves out wrappers and default states', async () => {
  const { ui } = await show({}, () =>
    scroll({ id: 'page' }, [
      row({}, [scroll({ height: 40 }, [text({}, 'Hello')]), text({}, '')]),
      button({ id: 'off', label: 'Off', disabled: true, onPress: 'off' }),
      textField({ id: 'name', label: 'Name', placeholder: 'Ada', value: '', onChange: String }),
    ]),
  );
  expect(formatSnapshot(ui.snapshot())).toEqual([
    'generic #page',
    '  text "Hello"',
    '  button "Off" #off disabled',
    '  textbox "Name" #name placeholder="Ada"',
  ]);
});

test('a table gives its totals, and a line for each row in view whose cells can be addressed', async () => {
  const { ui } = await show({}, numbers, { width: 400, height: 100 });
  await ui.act('t', { type: 'scroll', to: { x: 4000, y: 3200 } });
  const [grid, header, first, ...rest] = formatSnapshot(ui.snapshot());
  expect(grid).toMatch(/^grid "Numbers" #t rows=1000000 showing=101-102 columns=40 x=4000\/7600 y=3200\/\d+$/);
  const [, number, title] = /header: (\d+)="×(\d+)"\|/.exec(header);
  expect([Number(number), rest.length]).toEqual([Number(title) + 1, 1]);
  expect(first).toContain(`  row #t.100: ${number}="${title * 100}"|"${number * 100}"|`);
  expect([findTarget(ui, '#t.100', '×20').id, findTarget(ui, 't.100', 21).id]).toEqual(['t.100.c20', 't.100.c20']);
  expect(() => findTarget(ui, '#t.100', '×1')).toThrow('21="×20"');
  expect(formatSnapshot(ui.snapshot(), { from: findTarget(ui, '#t.100') })).toContain('  gridcell "2000" #t.100.c20');
});

test('a long list gives way to what follows it, and a long text says its length', async () => {
  const { ui } = await show({ items: 'abcdefghij'.split(''), label: 'abc😀def' }, list);
  expect(formatSnapshot(ui.snapshot(), { maxNodes: 4, maxText: 4 })).toEqual([
    'list #list',
    '  text "a" #item.a',
    '  text "b" #item.b',
    '  … 8 more nodes',
    'button "abc"…(8 chars) #end',
  ]);
});

test('no text or id can add a line, and each is read back exactly', async () => {
  const { ui, set } = await show({ items: [] }, list);
  const unit = fc.constantFrom(...'a "\\#@|\n\r\u2028\u0085\u202E\u001B'.split(''), '\u{E0041}');
  const property = fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (item) => {
    await set({ items: [item] });
    const lines = formatSnapshot(ui.snapshot());
    expect([lines.length, lines.join('')]).toEqual([3, expect.stringMatching(/^[ -~]+$/)]);
    const [, name, address] = /^ {2}text ("(?:[^"\\]|\\.)*") (.*)$/.exec(lines[1]);
    expect([JSON.parse(name), findTarget(ui, address).id]).toEqual([item, `item.${item}`]);
  });
  await fc.assert(property, { seed: 5, numRuns: 50 });
});

test.each([
  [{ items: 'abc'.split('') }, []],
  [
    { items: 'xabyc'.split('') },
    ['+ first in #list:', '+   text "x" #item.x', '+ after #item.b:', '+   text "y" #item.y'],
  ],
  [{ items: ['b'] }, ['- #item.a, #item.c']],
  [{ items: 'cab'.split('') }, ['~ order in #list: #item.c, #item.a, #item.b']],
  [{ label: 'Enk' }, ['~ button "En"…(3 chars) #end']],
])('a delta tells of %j, and not of hovering', async (change, lines) => {
  const { ui, set } = await show({ items: 'abc'.split('') }, list);
  const before = ui.snapshot();
  await ui.hover('end');
  await set(change);
  expect(formatDelta(before, ui.snapshot(), { maxText: 2 })).toEqual(lines);
});
