import { Bold } from 'lucide';
import { describe, expect, test } from 'vitest';
import { open as openProgram, show } from '../headless.fixture.ts';
import {
  button,
  canvas,
  column,
  combobox,
  commandMenu,
  dateField,
  defineProgram,
  dialog,
  draggable,
  dragType,
  dropTarget,
  iconButton,
  numberField,
  row,
  scroll,
  select,
  sheet,
  slider,
  splitPanes,
  table,
  tabs,
  text,
  textField,
  toasts,
  toolbar,
  tooltip,
  virtualList,
} from '../index.ts';
import { columnsOf, openTable, range } from './table/table.fixture.ts';

const CARD = dragType('card');
const OPTIONS = ['x', 'y'].map((value) => ({ value, label: value }));
const mouse = (type, x, y) => ({ type, x, y, clicks: 1, shift: false, ctrl: false, alt: false, meta: false });
const has = (ui, query) => ui.find(query).length > 0;

describe('a widget that follows a press', () => {
  const size = { id: 'w', label: 'W', width: 300, height: 200 };
  const onChange = (value) => ({ value });
  const grid = (props) =>
    table({
      ...size,
      columns: columnsOf('abc'),
      rows: range(0, 50),
      rowKey: (n) => n,
      selection: { onChange },
      ...props,
    });
  const part = { type: 'rect', key: 'box', x: 0, y: 0, width: 80, height: 80, fill: 'accent', draggable: true };

  test.each([
    ['slider', () => slider({ ...size, value: 0, onChange }), 20, 100],
    ['splitter', () => splitPanes({ ...size, value: 100, onChange }, [column({}, []), column({}, [])]), 100, 50],
    ['scrollbar', () => scroll(size, [column({ height: 900 }, [])]), 294, 10],
    ['text field', () => textField({ ...size, height: 32, value: 'Some words to select', onChange }), 14, 16],
    ['column edge', () => grid({ onResize: onChange }), 100, 16],
    ['column header', () => grid({ arrangement: { value: {}, onChange } }), 30, 16],
    ['range of cells', () => grid({ selection: { cells: true, onChange } }), 30, 50],
    ['canvas', () => canvas({ ...size, scene: [part], onDrag: onChange }), 20, 20],
  ])('keeps the pointer from a draggable around it, and lets go when cancelled: %s', async (_, widget, x, y) => {
    const { ui, sent } = await show({}, () => draggable({ type: CARD, value: 1, label: 'Card', width: 300 }, widget()));
    await ui.input(
      mouse('pointer-down', x, y),
      mouse('pointer-move', x + 4, y + 4),
      mouse('pointer-move', x + 110, y + 9),
    );
    expect(has(ui, { id: 'casement.drag' })).toBe(false);
    await ui.input({ type: 'pointer-cancel' });
    const count = sent.length;
    await ui.input(mouse('pointer-move', x + 150, y + 60), mouse('pointer-up', x + 150, y + 60));
    await ui.app.advance(200);
    expect(sent.slice(count)).toEqual([]);
  });

  test('leaves no mark where a cancelled column would have landed', async () => {
    const { ui } = await show({}, () => grid({ arrangement: { value: {}, onChange } }));
    const cancel = [{ type: 'pointer-cancel' }, { type: 'pointer-leave' }];
    await ui.input(mouse('pointer-down', 30, 16), ...cancel);
    const before = Buffer.from(ui.pixels().data);
    await ui.input(mouse('pointer-down', 30, 16), mouse('pointer-move', 160, 16), ...cancel);
    expect(before.equals(Buffer.from(ui.pixels().data))).toBe(true);
  });
});

describe('a select in a table cell', () => {
  const open = () =>
    openTable({ value: 1, picked: 'x' }, ({ picked }) => {
      const view = (n) =>
        select({
          id: `pick${n}`,
          label: 'Pick',
          grow: 1,
          height: 26,
          options: OPTIONS,
          value: picked,
          onChange: (next) => ({ picked: next }),
        });
      return { columns: columnsOf('ab', { a: { view, interactive: true } }) };
    });

  test('is worked by keys, and Escape leaves its list and then the cell', async () => {
    const { ui, model } = await open();
    await ui.keys('Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Escape');
    expect([model().picked, model().value, ui.focused().id]).toEqual(['y', 1, 'pick1']);
    await ui.keys('Escape', 'ArrowDown');
    expect(model().value).toBe(2);
  });

  test('takes a click or an action on an option without moving the selection to the row beneath', async () => {
    const { ui, model, set } = await open();
    await ui.click('pick1');
    await ui.click('pick1.y');
    expect([model().picked, model().value]).toEqual(['y', 1]);
    await set({ picked: 'x' });
    await ui.press('pick1');
    await ui.press('pick1.y');
    expect([model().picked, model().value, ui.focused().id]).toEqual(['y', 1, 'pick1']);
  });

  test('keeps a press on the edge of its list from the table', async () => {
    const { ui, model } = await open();
    await ui.click('pick1');
    const { x, y } = ui.node('pick1.y').bounds;
    await ui.input(mouse('pointer-down', x - 2, y + 8), mouse('pointer-up', x - 2, y + 8));
    expect(model().value).toBe(1);
  });
});

test('Escape closes the calendar of a date field before the sheet around it', async () => {
  const { ui, model } = await show({ isOpen: true, date: '2026-03-10' }, ({ isOpen, date }) =>
    column({ grow: 1 }, [
      isOpen &&
        sheet({ id: 'sheet', title: 'Task', onDismiss: { isOpen: false } }, [
          dateField({ id: 'due', label: 'Due', autofocus: true, value: date, onChange: (next) => ({ date: next }) }),
        ]),
    ]),
  );
  await ui.keys('Alt+ArrowDown', 'ArrowRight', 'Enter', 'Alt+ArrowDown');
  expect([model().date, has(ui, { role: 'grid' }), await ui.audit()]).toEqual(['2026-03-11', true, []]);
  await ui.keys('Escape');
  expect([has(ui, { role: 'grid' }), model().isOpen, ui.focused().id]).toEqual([false, true, 'due']);
  await ui.keys('Escape');
  expect(model().isOpen).toBe(false);
});

test.each([
  ['select', select, { options: OPTIONS, value: 'x' }],
  ['combobox', combobox, { options: OPTIONS, value: 'x' }],
  ['date field', dateField, { value: '2026-03-10' }],
])('a click on the dimmed window closes the popup of a %s before the sheet around it', async (_, control, props) => {
  const field = control({ id: 'c', label: 'C', autofocus: true, onChange: () => 'change', ...props });
  const { ui, sent } = await show({}, () => sheet({ id: 'sheet', title: 'Task', onDismiss: 'dismiss' }, [field]));
  const popups = () => ['listbox', 'grid'].filter((role) => has(ui, { role })).length;
  await ui.keys('Alt+ArrowDown');
  expect(popups()).toBe(1);
  await ui.click({ x: 4, y: 4 });
  expect([popups(), sent, ui.focused().id]).toEqual([0, [], 'c']);
  await ui.click({ x: 4, y: 4 });
  expect(sent).toEqual(['dismiss']);
});

describe.each([
  [
    'a cell',
    (value) =>
      table({
        id: 't',
        label: 'T',
        grow: 1,
        autofocus: true,
        rows: [0],
        rowKey: String,
        columns: [{ id: 'a', title: 'A', width: 100, editable: true, cell: () => value }],
        selection: { value: 0, onChange: () => ({}) },
        onEdit: ([{ text: typed }]) => ({ value: typed }),
      }),
  ],
  [
    'a combobox',
    (value) =>
      combobox({
        id: 'c',
        label: 'C',
        autofocus: true,
        options: OPTIONS,
        value: value || undefined,
        onChange: (next) => ({ value: next }),
      }),
  ],
])('what is being typed into %s', (_, control) => {
  async function typed(isAlwaysEnabled = false) {
    const ui = await openProgram(
      defineProgram({
        init: () => [{ value: '', saved: '', isAsking: false }],
        update: (model, changes) => [{ ...model, ...changes }],
        holdClose: ({ value, saved }) => (value === saved ? undefined : { isAsking: true }),
        commands: ({ value, saved }) => [
          {
            id: 'save',
            menu: 'File',
            shortcut: 'Mod+S',
            enabled: isAlwaysEnabled || value !== saved,
            message: { saved: value },
          },
        ],
        view: ({ value, saved, isAsking }) =>
          column({ grow: 1 }, [
            text({ id: 'status' }, isAsking ? 'Save it?' : `Saved: ${saved}`),
            control(value),
            button({ id: 'save', label: 'Save', onPress: { saved: value } }),
          ]),
      }),
    );
    await ui.type('y');
    return ui;
  }

  test('is saved by a shortcut that was disabled without it', async () => {
    const ui = await typed();
    await ui.keys('Mod+S');
    expect([ui.node('status').text, ui.focused().id]).toEqual(['Saved: y', expect.stringMatching(/^(t\.0\.a|c)$/)]);
  });

  test('is saved from the menu', async () => {
    const ui = await typed(true);
    await ui.choose('save');
    expect(ui.node('status').text).toBe('Saved: y');
  });

  test('is saved by a button that is pressed without the focus', async () => {
    const ui = await typed();
    await ui.press('save');
    expect(ui.node('status').text).toBe('Saved: y');
  });

  test('holds a close', async () => {
    const ui = await typed();
    await ui.close();
    expect(ui.node('status').text).toBe('Save it?');
  });
});

function withCommand(initial, view, messageOf) {
  return openProgram(
    defineProgram({
      init: () => [initial],
      update: (model, changes) => [{ ...model, ...changes }],
      commands: (model) => [{ id: 'run', shortcut: 'Mod+E', message: messageOf(model) }],
      view,
    }),
  );
}

test('a command gets the text of a combobox that is no option', async () => {
  const props = { id: 'c', label: 'C', autofocus: true, options: OPTIONS, value: undefined, onChange: () => ({}) };
  const ui = await withCommand(
    { query: '', made: '' },
    ({ made }) =>
      column({}, [combobox({ ...props, onInput: (query) => ({ query }) }), text({ id: 'made' }, `Made ${made}`)]),
    ({ query }) => ({ made: query }),
  );
  await ui.type('new');
  await ui.keys('Mod+E');
  expect([ui.node('made').text, ui.node('c').value]).toEqual(['Made new', 'new']);
});

test('what was typed into a combobox does not follow a command to the next record', async () => {
  const options = ['Oslo', 'Bergen'].map((value) => ({ value, label: value }));
  const ui = await withCommand(
    { value: undefined },
    ({ value }) =>
      combobox({ id: 'c', label: 'C', autofocus: true, options, value, onChange: (next) => ({ value: next }) }),
    () => ({ value: 'Bergen' }),
  );
  await ui.type('Osl');
  await ui.keys('Mod+E', 'Tab');
  expect(ui.node('c').value).toBe('Bergen');
});

test('a combobox whose text a command has replaced lists all of its fetched options again', async () => {
  const all = ['Oslo', 'Bergen'].map((value) => ({ value, label: value }));
  const props = { id: 'c', label: 'C', autofocus: true, filter: false, onChange: () => ({}) };
  const ui = await withCommand(
    { asked: '' },
    ({ value, asked }) =>
      combobox({
        ...props,
        value,
        options: all.filter(({ label }) => label.includes(asked)),
        onInput: (typed) => ({ asked: typed }),
      }),
    () => ({ value: 'Bergen' }),
  );
  await ui.type('Osl');
  await ui.keys('Mod+E', 'Alt+ArrowDown');
  expect(ui.find({ role: 'option' })).toHaveLength(2);
});

test('the focus waits in a dialog whose controls are all disabled, and does not go to a toast', async () => {
  const { ui, set } = await show({}, ({ disabled }) =>
    column({ grow: 1 }, [
      dialog({ id: 'd', title: 'D' }, [textField({ id: 'f', label: 'F', disabled, value: '', onChange: () => ({}) })]),
      toasts({ id: 'toasts', items: [{ key: 't', title: 'Deleted' }], onDismiss: () => ({}) }),
    ]),
  );
  await set({ disabled: true });
  await set({ disabled: false });
  expect(ui.focused().id).toBe('f');
});

test('what was typed into a number field does not follow a command to the next record', async () => {
  const ui = await withCommand(
    { value: undefined },
    ({ value }) => numberField({ id: 'n', label: 'N', autofocus: true, value, onChange: (next) => ({ value: next }) }),
    () => ({ value: 77 }),
  );
  await ui.type('42');
  await ui.keys('Mod+E', 'Escape');
  expect(ui.node('n').value).toBe('77');
});

test('tooltips follow the arrows through a toolbar, and a menu in it gives the focus back', async () => {
  const tool = (id) => tooltip({ text: `Make ${id}` }, iconButton({ id, label: id, icon: Bold, onPress: id }));
  const commands = [{ id: 'clear', label: 'Clear', message: 'clear' }];
  const { ui, sent } = await show({}, () =>
    toolbar({ label: 'Tools' }, [tool('bold'), tool('italic'), commandMenu({ id: 'more', label: 'More', commands })]),
  );
  await ui.keys('Tab', 'ArrowRight');
  expect([ui.focused().description, ui.find({ role: 'tooltip' }).length]).toEqual(['Make italic', 1]);
  await ui.keys('ArrowRight', 'ArrowDown', 'Escape');
  expect([ui.focused().id, has(ui, { role: 'tooltip' })]).toEqual(['more', false]);
  await ui.keys('ArrowDown', 'Enter');
  expect([sent, await ui.audit()]).toEqual([['clear'], []]);
});

describe('a draggable in a virtual list in tabs', () => {
  const items = range(0, 1000);
  const renderItem = (n) =>
    draggable({ id: `card${n}`, type: CARD, value: n, label: `Card ${n}` }, text({ height: 30 }, `Card ${n}`));
  const open = () =>
    show({}, () =>
      row({ grow: 1 }, [
        tabs({ id: 'tabs', label: 'Tabs', grow: 1, tabs: OPTIONS, value: 'x', onChange: (tab) => ({ tab }) }, [
          virtualList({ id: 'list', label: 'Cards', grow: 1, items, itemKey: (n) => n, itemText: String, renderItem }),
        ]),
        dropTarget({ id: 'bin', type: CARD, label: 'Bin', width: 100, onDrop: (dropped) => ({ dropped }) }, []),
      ]),
    );

  test('is dropped by pointer after the list has scrolled it away', async () => {
    const { ui, model } = await open();
    const [from, to] = [ui.node('card2').bounds, ui.node('bin').bounds];
    await ui.input(mouse('pointer-down', from.x + 9, from.y + 9), mouse('pointer-move', from.x + 40, from.y + 9));
    await ui.input({ type: 'wheel', x: from.x + 40, y: from.y + 9, deltaX: 0, deltaY: 9000 });
    expect(has(ui, { id: 'card3' })).toBe(false);
    await ui.input(mouse('pointer-move', to.x + 9, to.y + 50), mouse('pointer-up', to.x + 9, to.y + 50));
    expect(model().dropped).toBe(2);
  });

  test('is dropped by keys', async () => {
    const { ui, model } = await open();
    await ui.click('card2');
    await ui.keys('Space', 'Tab', 'Enter');
    expect(model().dropped).toBe(2);
  });
});

test('a tooltip shows for the pointer on a canvas', async () => {
  const { ui } = await show({}, () =>
    tooltip({ text: 'Last 30 days' }, canvas({ id: 'c', label: 'Trend', width: 80, height: 30, scene: [] })),
  );
  await ui.hover('c');
  await ui.app.clock.advance(500);
  await ui.app.settle();
  expect(has(ui, { role: 'tooltip' })).toBe(true);
});

test('a key in a table ends the selection of a label, so that its own cells are copied', async () => {
  const { ui } = await show({ value: 0 }, ({ value }) =>
    column({ grow: 1, align: 'start' }, [
      text({ id: 'label' }, 'Word'),
      table({
        id: 't',
        label: 'T',
        grow: 1,
        width: 200,
        autofocus: true,
        columns: columnsOf('a'),
        rows: range(0, 3),
        rowKey: String,
        selection: { value, cells: true, onChange: (next) => ({ value: next }) },
      }),
    ]),
  );
  await ui.click('label', { clicks: 2 });
  expect(ui.driver.runtime.selectedText()).toBe('Word');
  await ui.keys('ArrowDown');
  expect(ui.driver.runtime.selectedText()).toBe('a1');
});
