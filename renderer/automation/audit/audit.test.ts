import { describe, expect, test } from 'vitest';
import { colorAt, open, show } from '../../headless.fixture.ts';
import {
  button,
  column,
  defineProgram,
  dialog,
  FONTS,
  row,
  scroll,
  segmented,
  semantic,
  stack,
  table,
  text,
  textField,
  viewOf,
} from '../../index.ts';

const shown = async (...views) => (await show({}, () => column({ grow: 1 }, views), { width: 400, height: 300 })).ui;
const audit = async (...views) => (await (await shown(...views)).audit()).map(({ rule, id }) => `${rule} ${id}`);

const press = (props) => button({ label: 'Go', onPress: 'go', ...props });
const field = (props) => textField({ id: 'field', label: 'Name', value: '', onChange: String, ...props });
const words = (props) => text({ id: 'words', ...props }, 'Some words');
const custom = (semantics, { focusable = false, paint = [], height = 20 } = {}) =>
  viewOf(
    { layout: () => ({ height }), behavior: () => ({ focusable }), semantics: () => semantics, paint: () => paint },
    { id: 'custom' },
  );
const grid = (props) =>
  table({
    id: 'rows',
    label: 'Rows',
    height: 150,
    columns: [{ id: 'col-1', title: 'Name', width: 600, cell: (n: number) => `Name ${n} `.repeat(20) }],
    rows: Array.from({ length: 50 }, (_, n) => n),
    rowKey: (n: number) => `row-${n}`,
    selection: { value: 1, onChange: String },
    contextMenu: ['copy'],
    ...props,
  });

test('the built-in widgets have no findings', async () => {
  const options = [{ value: 'option-1', label: 'One' }];
  expect(
    await audit(
      grid({ sort: { value: [], onChange: String } }),
      field({ search: true, value: 'text', autofocus: true }),
      segmented({ id: 'choice', label: 'Choice', options, value: 'option-1', onChange: String }),
      press({ variant: 'primary' }),
    ),
  ).toEqual([]);
});

test('findings come in reading order, say what to do, and hold no secret', async () => {
  const secret = ['sk', '-', 'a1B2'.repeat(10)].join('');
  const ui = await shown(
    text({ color: '#eeeeee' }, `A long way into the text is ${secret}`),
    semantic({ labels: [secret] }, words({ id: `keys.${secret}` })),
    field({ label: 'API key', value: 'plain', id: '' }),
  );
  expect((await ui.audit()).map(({ message }) => message)).toEqual([
    'The text "A long way into the text is [redacted]" has text in #eeeeee on #ffffff, a contrast of 1.16:1. Change either, to reach 4.5:1.',
    'The text "keys.[redacted]" labels "[redacted]", but no node has that id. Correct it, or drop the relation while the node is away.',
    'The textbox "API key" has an empty id. Give it a name, or leave the id out.',
  ]);
  expect(JSON.stringify([await ui.audit(), ui.snapshot()])).not.toMatch(/a1B2|plain/);
});

describe('ids', () => {
  test('must not be blank or shared', async () => {
    const twin = () => column({}, [words()]);
    expect(await audit(words({ id: ' ' }), twin(), twin(), words({ id: undefined }))).toEqual([
      'empty-id  ',
      'duplicate-id words',
      'duplicate-id words',
    ]);
  });

  test.each(['row-7', 'list.item_3.delete', 'tableRow7', 'results.row.7', 'users[2]'])('%s is positional', async (id) =>
    expect(await audit(words({ id }))).toEqual([`positional-id ${id}`]),
  );

  test.each(['project.42.open', 'item.42', 'invoice-2024', 'arrow-2', 'row-7f3a', 'h1'])('%s is not', async (id) =>
    expect(await audit(words({ id }))).toEqual([]),
  );

  test('in a list that is written by hand are not taken for generated', async () => {
    const list = column({ id: 'todos', role: 'list' }, [words({ id: 'todos.row-0' }), words({ id: 'todos.81' })]);
    expect(await audit(list)).toEqual(['positional-id todos.row-0']);
  });
});

describe('a control', () => {
  test('needs a name, which a placeholder is not', async () => {
    expect(await audit(press({ id: 'go', label: ' ' }), field({ label: '', placeholder: 'Name' }))).toEqual([
      'unnamed-control go',
      'unnamed-control field',
    ]);
    expect(await audit(custom({ role: 'generic' }, { focusable: true }))).toEqual(['unnamed-control custom']);
  });

  test('may take its name from a relation', async () => {
    expect(await audit(semantic({ labels: ['field'] }, words()), field({ label: '' }))).toEqual([]);
  });

  test('needs a size unless it is disabled or takes no input', async () => {
    expect(await audit(press({ id: 'go', height: 0 }))).toEqual(['zero-size go']);
    expect(await audit(press({ height: 0, disabled: true }), column({ id: 'gap' }, []))).toEqual([]);
  });

  test.each([
    [{ range: { min: 0, max: 10, now: 11 } }, 1],
    [{ range: { min: 0, max: 10, now: NaN } }, 1],
    [{ range: { min: 5, max: 1 } }, 1],
    [{ level: 0 }, 1],
    [{ rowIndex: 4, columnIndex: 0 }, 2],
    [{ range: { min: 0, max: 10, now: 10 }, level: 1, rowIndex: 3, columnIndex: 9 }, 0],
    [{ range: { min: 0, max: 10 } }, 0],
  ])('with %j has %i values out of range', async (spec, count) => {
    const inside = column({}, [custom({ role: 'meter', label: 'Level', ...spec })]);
    expect(await audit(semantic({ rowCount: 3 }, inside))).toEqual(Array(count).fill('out-of-range custom'));
  });
});

describe('a relation', () => {
  const twins = [column({}, [press({ id: 'twin' })]), column({}, [press({ id: 'twin' })])];
  const dangling = async (spec) => {
    const others = [press({ id: 'go' }), press({ id: 'off', disabled: true }), words({ id: 'plain' }), ...twins];
    return (await audit(semantic(spec, words()), ...others)).filter((each) => each.startsWith('dangling')).length;
  };

  test.each([
    { labels: ['gone'] },
    { describes: ['go', 'gone'] },
    { labels: ['twin'] },
    { id: 'twin', labels: ['go'] },
    { focusHandle: 'gone' },
    { focusHandle: 'twin' },
    { focusHandle: 'plain' },
  ])('%j dangles', async (spec) => expect(await dangling(spec)).toBe(1));

  test.each([{ labels: ['go'], describes: ['plain'] }, { focusHandle: 'go' }, { focusHandle: 'off' }])(
    '%j holds',
    async (spec) => expect(await dangling(spec)).toBe(0),
  );
});

describe('the keyboard', () => {
  const item = custom({ role: 'option', text: 'One', inner: true, actions: ['select'] });
  const menu = (children) => column({ id: 'area', contextMenu: ['rename'] }, children);

  test.each([
    ['a button for the pointer only', press({ id: 'go', pointerOnly: true }), 'go'],
    ['an item outside any composite', item, 'custom'],
    ['an item in a plain scroll view', scroll({ label: 'Items' }, [item]), 'custom'],
    ['a menu around nothing focusable', menu([words()]), 'area'],
    ['a menu around a field, which has its own', menu([field()]), 'area'],
    ['the rest of a long text', scroll({ id: 'long', height: 10 }, [words()]), 'long'],
  ])('cannot reach %s', async (_, view, id) => expect(await audit(view)).toEqual([`keyboard-unreachable ${id}`]));

  test.each([
    ['a button with a shortcut', press({ pointerOnly: true, shortcut: 'Escape' })],
    ['a disabled button', press({ disabled: true })],
    ['a dialog that Escape dismisses', dialog({ id: 'note', title: 'Note', onDismiss: 'close' }, [])],
    ['a menu around a button', menu([press()])],
    ['a scroll view with a label', scroll({ label: 'Long', height: 10 }, [words()])],
    ['a scroll view with nothing to scroll', scroll({ height: 100 }, [words()])],
  ])('is not missed by %s', async (_, view) => expect(await audit(view)).toEqual([]));

  test('reaches the commands of a context menu through the menu bar', async () => {
    const ui = await open(
      defineProgram({
        init: () => [0],
        update: () => [0],
        view: () => column({}, [menu([words()])]),
        commands: () => [{ id: 'rename', label: 'Rename', menu: 'edit', message: 'rename' }],
      }),
    );
    expect(await ui.audit()).toEqual([]);
  });
});

describe('contrast', () => {
  const white = words({ color: '#ffffff' });
  const on = (background, view, props?) => column({ background, ...props }, [view]);
  const over = (view, background, props?) => stack({}, [view, column({ background, grow: 1, ...props }, [])]);
  const box = { x: 0, y: 0, width: 200, height: 20 };
  const line = { type: 'text', ...box, text: 'Some words', font: FONTS.body, color: '#fff' };
  const black = { type: 'rect', ...box, color: '#000' };
  const painted = (...paint) => custom({ role: 'text', id: 'words', text: 'Some words' }, { paint });
  const sized = (size, weight) => words({ color: '#888888', font: { size, weight, lineHeight: 32 } });

  test.each([
    ['just under 4.5:1', words({ color: '#777777' })],
    ['in a translucent colour', words({ color: '#00000060' })],
    ['on a translucent ground', on('#00000060', white)],
    ['that is not quite large', sized(23, 400)],
    ['that is not quite bold', sized(19, 600)],
    ['that is large and under 3:1', words({ color: '#999999', font: FONTS.title })],
    ['on the backdrop of a scroll view', scroll({ background: '#000000' }, [words()])],
    ['under a scrim that is no modal', over(words(), '#ffffffcc')],
    ['that runs off its ground', painted({ ...black, width: 30 }, line)],
    ['whose ground is clipped away', painted({ type: 'clip', ...box, width: 30, commands: [black] }, line)],
    ['inside an outline', painted({ ...black, stroke: 1 }, line)],
    ['in a dialog', dialog({ id: 'note', title: 'Note' }, [white])],
  ])('is too low for text %s', async (_, view) => expect(await audit(view)).toEqual(['low-contrast words']));

  test.each([
    ['just over 4.5:1', words({ color: '#767676' })],
    ['that is large', sized(24, 400)],
    ['that is bold and fairly large', sized(19, 700)],
    ['on translucent grounds that add up', on('#00000060', on('#00000060', white))],
    ['on the backdrop of a scroll view', scroll({ background: '#000000' }, [white])],
    ['on a ground outside its scroll view', on('#000000', scroll({}, [white]))],
    ['on a ground that is narrower than its box', painted({ ...black, width: 90 }, line)],
    ['at the end of its box', painted({ ...black, x: 110, width: 90 }, { ...line, align: 'end' })],
    [
      'that is clipped to its ground',
      painted({ ...black, width: 30 }, { type: 'clip', ...box, width: 30, commands: [line] }),
    ],
    ['that a box clips away', column({ clip: true, height: 20 }, [column({ paddingTop: 30, shrink: 0 }, [white])])],
    ['that is covered', over(white, '#ff0000')],
    ['that is disabled', semantic({ disabled: true }, column({}, [white]))],
    [
      'that labels what is disabled',
      row({}, [semantic({ labels: ['field'] }, white), field({ disabled: true, width: 90 })]),
    ],
    ['behind a modal', column({}, [words(), dialog({ id: 'note', title: 'Note' }, [])])],
  ])('is not faulted for text %s', async (_, view) => expect(await audit(view)).toEqual([]));

  test('follows scrolling, and names the ground that is on the screen', async () => {
    const far = column({ paddingTop: 500 }, [on('#ff000080', on('#0000ff40', white))]);
    const ui = await shown(scroll({ id: 'page', label: 'Page', height: 100, background: '#ffff00' }, [far]));
    expect(await ui.audit()).toEqual([]);
    await ui.act('words', { type: 'scroll-into-view' });
    const [{ message }] = await ui.audit();
    expect(message).toContain(`on ${colorAt(ui.pixels(), 200, ui.node('words').bounds.y + 10)},`);
  });

  test('names the part of a widget that the text is in', async () => {
    const parts = ['left', 'right'].map((key, n) => ({ key, id: key, role: 'text', bounds: { ...box, x: n * 200 } }));
    const paint = [black, line, { ...line, x: 200 }];
    expect(await audit(custom({ role: 'group', parts }, { paint }))).toEqual(['low-contrast right']);
  });
});
