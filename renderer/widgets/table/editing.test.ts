import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTable, range, worker } from './table.fixture.ts';
import { joinTsvLines, readTsv, tsvLine } from './tsv.ts';

async function sheet({ texts = {}, ...more } = {}) {
  const opened = await openTable({ texts }, (model) => ({
    columns: Array.from('abcd', (id) => ({
      id,
      title: id.toUpperCase(),
      width: 100,
      editable: id !== 'd',
      cell: (row) => model.texts[`${id}${row}`] ?? `${id}${row}`,
      validate: (text) => (text === 'bad' ? 'Not that.' : undefined),
    })),
    selection: { cells: true, ...(model.rows && { by: 'key' }) },
    onEdit: (edits) => ({
      texts: { ...model.texts, ...Object.fromEntries(edits.map(({ column, row, text }) => [`${column}${row}`, text])) },
    }),
    ...(model.rows && { rows: model.rows }),
    ...more,
  }));
  const { ui, model } = opened;
  return {
    ...opened,
    texts: () => model().texts,
    copied: () => ui.driver.runtime.selectedText(),
    paste: (text) => ui.input({ type: 'insert-text', text }),
    notice: () => ui.find({ role: 'alert' })[0]?.text,
  };
}

const source = (count) => ({ count, revision: 1, read: (start, end) => worker.task('rows', { start, end }) });

test.each([
  [
    'a\tb\r\nc\td\r\n',
    [
      ['a', 'b'],
      ['c', 'd'],
    ],
  ],
  ['"two\r\nlines"\t"say ""hi"""', [['two\nlines', 'say "hi"']]],
  ['5" nail\t"quoted" word\t"open', [['5" nail', '"quoted" word', '"open']]],
  ['a\t\n\nb', [['a', ''], [''], ['b']]],
  ['', [['']]],
])('%j reads as a spreadsheet meant it', (text, rows) => expect(readTsv(text)).toEqual(rows));

test('a cell that a spreadsheet would run is copied as text, and a number as a number', () => {
  expect(tsvLine(['=1+1', '@SUM(A1)', '+cmd|x', '-2+3'])).toBe("'=1+1\t'@SUM(A1)\t'+cmd|x\t'-2+3");
  const harmless = ['-1,204.5', '+3%', '-$4', '-1e-3', '-', "'tis"];
  harmless.push(
    '-2 000,00',
    '-2\u202f000,00 €',
    '-1’234.50',
    '-5,00 kr',
    '-$ 5',
    '-CHF 12',
    '+1 234,50 €',
    '+1’234.50',
  );
  const risky = ['-EUR', '-5 apples', '+1 555 0100', '+33 612 345 678', '-US$500', '-R$20', '-EUR5', '-E5'];
  expect(risky.filter((cell) => tsvLine([cell]) !== `'${cell}`)).toEqual([]);
  expect(tsvLine(harmless)).toBe(harmless.join('\t'));
});

test('any cells read back as they were written', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ' ', "'", '=', '-', '1'), maxLength: 4 });
  const rows = fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(rows, (all) => {
      expect(readTsv(joinTsvLines(all.map(tsvLine)))).toEqual(all);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Shift and arrows', (ui) => ui.keys('ArrowDown', 'ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown')],
  ['a drag', (ui) => ui.drag('t.2.c', 't.1.b')],
  ['Shift and a click', (ui) => ui.click('t.1.c').then(() => ui.click('t.2.b', { shift: true }))],
])('a range is selected by %s', async (_, select) => {
  const { ui, copied, model } = await sheet();
  await select(ui);
  expect(ui.find({ selected: true }).map(({ text }) => text)).toEqual(['b1', 'c1', 'b2', 'c2']);
  expect([copied(), ui.node('t').value, model().selectedColumns]).toEqual([
    'b1\tc1\nb2\tc2',
    '2 by 2 cells selected',
    ['b', 'c'],
  ]);
});

test.each([
  ['Shift+Space', 'a1\tb1\tc1\td1'],
  ['Ctrl+Space', 'b0\nb1'],
  ['Mod+A', 'a0\tb0\tc0\td0\na1\tb1\tc1\td1'],
])('%s selects %j', async (key, text) => {
  const { ui, copied } = await sheet({ rows: [0, 1] });
  await ui.keys('ArrowDown', 'ArrowRight', key);
  expect(copied()).toBe(text);
});

test('a drag that rests below the table scrolls it, until the release', async () => {
  const { ui, model } = await sheet();
  const at = (type, y) => ({ type, x: 50, y, clicks: 1 });
  await ui.input(at('pointer-down', 50), at('pointer-move', 388));
  await ui.app.advance(200);
  await ui.input(at('pointer-up', 388));
  await ui.app.advance(200);
  expect(model()).toMatchObject({ anchor: 0, value: 15 });
});

test('a range over rows that have not loaded copies whole, and until it can says why not', async () => {
  const { ui, copied, notice } = await sheet({ rows: source(2000) });
  ui.driver.input({ type: 'key', key: ' ', ctrl: true });
  expect([ui.driver.invokeCommand('copy'), copied(), notice()]).toEqual([
    false,
    undefined,
    expect.stringMatching(/^Nothing was copied.*not loaded/),
  ]);
  await ui.app.settle();
  expect([ui.driver.invokeCommand('copy'), copied()]).toEqual([
    true,
    range(0, 2000)
      .map((row) => `a${row}`)
      .join('\n'),
  ]);
});

test('a range past the limit is neither read nor copied', async () => {
  let reads = 0;
  const { ui, copied, notice } = await sheet({
    rows: { count: 1e6, revision: 1, read: (start, end) => (reads++, range(start, end)) },
  });
  await ui.keys('Mod+A', 'Mod+C');
  expect([copied(), notice(), reads]).toEqual([undefined, 'Nothing was copied. Select at most 10,000 rows.', 2]);
});

test.each([
  ['a block goes from the corner', [], 'w\tx\r\ny\tz\r\n', { a0: 'w', b0: 'x', a1: 'y', b1: 'z' }],
  [
    'one value fills the selection',
    ['Shift+ArrowDown', 'Shift+ArrowRight'],
    'x',
    { a0: 'x', b0: 'x', a1: 'x', b1: 'x' },
  ],
  ['a read-only cell may be given its own text', ['End', 'ArrowLeft'], 'x\td0', { c0: 'x' }],
])('in a paste, %s', async (_, keys, text, changed) => {
  const { ui, paste, texts } = await sheet();
  await ui.keys(...keys);
  await paste(text);
  expect(texts()).toEqual(changed);
});

test.each([
  [['Ctrl+ArrowDown'], 'x\ny', '2 by 1 cells do not fit here.'],
  [[], 'x\ny\tbad', 'B, row 2: Not that.'],
  [[], 'w\tx\ty\tz', 'D, row 1: This cell cannot be edited.'],
])('a paste that cannot be whole changes nothing: %j %j', async (keys, text, reason) => {
  const { ui, paste, texts, notice } = await sheet();
  await ui.keys(...keys);
  await paste(text);
  expect([texts(), notice()]).toEqual([{}, `Nothing was changed. ${reason}`]);
  await ui.keys('ArrowLeft');
  expect(notice()).toBeUndefined();
});

test.each([
  ['x y Enter', { a0: 'xy' }, 't.1.a'],
  ['x Tab y Shift+Tab', { a0: 'x', b0: 'y' }, 't.0.a'],
  ['F2 x Enter', { a0: 'a0x' }, 't.1.a'],
  ['ArrowDown Enter Home x Shift+Enter', { a1: 'xa1' }, 't.0.a'],
  ['x Escape', {}, 't.0.a'],
  ['Enter Enter', {}, 't.1.a'],
  ['End x', {}, 't.0.d'],
  ['Shift+ArrowDown Delete', { a0: '', a1: '' }, 't.1.a'],
])('%s changes %j', async (keys, changed, focused) => {
  const { ui, texts } = await sheet();
  for (const key of keys.split(' ')) await (key.length === 1 ? ui.type(key) : ui.keys(key));
  expect([texts(), ui.focused().id]).toEqual([changed, focused]);
});

test('a double click edits within the cell, and a click elsewhere commits', async () => {
  const { ui, texts } = await sheet({ texts: { b2: 'two\nlines' } });
  await ui.click('t.2.b', { clicks: 2 });
  expect(ui.node('t.2.b').children).toMatchObject([
    { role: 'textbox', label: 'B', focused: true, bounds: ui.node('t.2.b').bounds },
  ]);
  await ui.type('!');
  await ui.click('t.5.a');
  expect([texts(), ui.focused().id]).toEqual([{ b2: 'two\nlines!' }, 't.5.a']);
});

test('a refused text stays in the editor with its reason', async () => {
  const { ui, texts, notice } = await sheet();
  await ui.type('bad');
  await ui.keys('Enter');
  await ui.click('t.5.c');
  expect([texts(), notice()]).toEqual([{}, 'Not that.']);
  expect(ui.focused()).toMatchObject({ value: 'bad', invalid: true });
  await ui.type('ge');
  await ui.keys('Enter');
  expect([texts(), notice()]).toEqual([{ a0: 'badge' }, undefined]);
});

test('an agent fills a cell', async () => {
  const { ui, texts } = await sheet();
  await ui.fill('t.3.b', 'new');
  expect([texts(), ui.focused().id]).toEqual([{ b3: 'new' }, 't.3.b']);
});

test('an edit stays with its record when rows arrive above it, and when it scrolls away', async () => {
  const { ui, set, texts } = await sheet();
  await set({ rows: range(0, 500) });
  await ui.click('t.2.a');
  await ui.type('x');
  await set({ rows: range(-100, 500) });
  await ui.wheel('t', { y: 9000 });
  await ui.type('y');
  await ui.keys('Enter');
  expect([texts(), ui.focused().id]).toEqual([{ a2: 'xy' }, 't.3.a']);
});

test('a cell that shows a result is edited, copied and pasted as its formula', async () => {
  const formula = { id: 'a', title: 'A', width: 100, editable: true, cell: () => '2', editText: () => '=1+1' };
  const { ui, texts, copied, paste } = await sheet({ columns: [formula] });
  expect(ui.node('t.0.a').text).toBe('2');
  await ui.keys('F2');
  expect(ui.node('t.editor').value).toBe('=1+1');
  await ui.keys('Enter');
  expect(copied()).toBe("'=1+1");
  await paste(copied());
  expect(texts()).toEqual({});
  await paste('2');
  expect(texts()).toEqual({ a1: '2' });
});

test('whole rows are cleared around a header that cannot be edited', async () => {
  const header = { id: 'n', title: 'N', width: 50, rowHeader: true, cell: String };
  const columns = [header, { id: 'a', title: 'A', width: 100, editable: true, cell: () => 'text' }];
  const { ui, texts, notice } = await sheet({ columns, rows: [0, 1] });
  await ui.keys('Home', 'Delete');
  expect(notice()).toContain('cannot be edited');
  await ui.keys('Mod+A', 'Delete');
  expect(texts()).toEqual({ a0: '', a1: '' });
});

test('a range stays within the rows and columns that are left', async () => {
  const { ui, set, model } = await openTable({ rows: range(0, 9), ids: 'abc' }, ({ rows, ids }) => ({
    rows: rows.map((id) => ({ id })),
    rowKey: ({ id }) => id,
    columns: Array.from(ids, (id) => ({ id, title: id, width: 100, cell: () => id })),
    selection: { cells: true, by: 'key' },
  }));
  await ui.click('t.8.c');
  await set({ rows: range(0, 3), ids: 'ab' });
  await ui.click('t.0.b', { shift: true });
  expect([model().anchor, ui.node('t').value]).toEqual([2, '3 by 1 cells selected']);
});
