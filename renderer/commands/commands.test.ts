import { expect, test } from 'vitest';
import { open, show } from '../headless.fixture.ts';
import { button, column, defineProgram, dialog, table, textField } from '../index.ts';

const shortcuts = ['Mod+1', 'Mod+/', 'Mod+,', 'Mod+Q', 'Ctrl+Alt+E', '@'];

async function editor(options?) {
  const sent = [];
  const ui = await open(
    defineProgram({
      init: () => [{ value: '', wraps: false }],
      update(model, message) {
        if (typeof message === 'object') return [{ ...model, ...message }];
        sent.push(message);
        return [model];
      },
      commands: ({ wraps, selected }) => [
        ...['copy', 'undo', 'redo', 'select-all'].map((id) => ({ id, message: id })),
        ...shortcuts.map((shortcut) => ({ id: shortcut, shortcut, message: shortcut })),
        { id: 'wrap', label: 'Wrap', menu: 'View', checked: wraps, message: { wraps: !wraps } },
        { id: 'ask', label: 'Ask', menu: 'View', enabled: selected !== undefined, message: { isAsking: true } },
      ],
      view: ({ value, selected, anchor, isAsking }) =>
        column({ grow: 1, contextMenu: ['wrap'] }, [
          textField({ id: 'field', label: 'Field', value, onChange: (next) => ({ value: next }) }),
          button({ id: 'button', label: 'Button', onPress: 'pressed' }),
          table({
            id: 't',
            label: 'Rows',
            grow: 1,
            columns: [{ id: 'n', title: 'N', width: 100, cell: String }],
            rows: [0, 1, 2, 3, 4],
            rowKey: String,
            selection: {
              value: selected,
              anchor,
              multiple: true,
              onChange: (next, from) => ({ selected: next, anchor: from }),
            },
            contextMenu: ['ask', 'copy'],
          }),
          isAsking && dialog({ id: 'dialog', title: 'Sure?' }, []),
        ]),
    }),
    options,
  );
  const enabled = async () =>
    (await ui.menu()).filter((item) => item.enabled && !item.id.startsWith('casement.zoom')).map((item) => item.id);
  const selected = () => ui.find({ selected: true }).map((row) => row.id);
  return { ui, sent, enabled, selected };
}

test('the menu follows the model’s enabled and checked state, and a dialog disables the program’s commands', async () => {
  const { ui, enabled } = await editor();
  expect(await enabled()).toEqual(['undo', 'redo', 'copy', 'select-all', 'casement.find', 'wrap']);
  await ui.choose('wrap');
  expect((await ui.menu()).find(({ id }) => id === 'wrap').checked).toBe(true);
  await ui.click('t.1');
  await ui.choose('ask');
  expect(await enabled()).toEqual(['select-all', 'casement.find']);
});

test('an intent goes to the focused text control if it can use it, and otherwise to the program', async () => {
  const { ui, sent } = await editor();
  await ui.click('field');
  await ui.keys('Mod+z', 'Mod+c');
  expect(sent.splice(0)).toEqual(['undo', 'copy']);

  await ui.type('abc');
  await ui.choose('select-all');
  expect([ui.driver.invokeCommand('copy'), ui.driver.invokeCommand('paste')]).toEqual([true, true]);
  await ui.choose('undo');
  expect(ui.node('field').value).toBe('');
  await ui.keys('Ctrl+y');
  expect([ui.node('field').value, sent]).toEqual(['abc', []]);

  await ui.keys('Tab', 'Mod+a', 'Mod+Shift+z');
  expect([ui.driver.invokeCommand('paste'), sent]).toEqual([false, ['select-all', 'redo']]);
});

test.each([
  ['French, where digits are under Shift', { key: '&', code: 'Digit1', ctrl: true }, ['Mod+1']],
  ['French, with that Shift', { key: '1', code: 'Digit1', ctrl: true, shift: true }, ['Mod+1']],
  ['French, where Q and A change places', { key: 'q', code: 'KeyA', ctrl: true }, ['Mod+Q']],
  ['German, where / is Shift+7', { key: '/', code: 'Digit7', ctrl: true, shift: true }, ['Mod+/']],
  ['Russian, where the comma’s key is a letter', { key: 'б', code: 'Comma', ctrl: true }, ['Mod+,']],
  ['AltGr on Windows', { key: '€', code: 'KeyE', ctrl: true, alt: true, altGraph: true }, []],
  ['AltGr on Linux', { key: '@', code: 'KeyQ', altGraph: true }, []],
  ['a key held down', { key: 'q', code: 'KeyQ', ctrl: true, repeat: true }, []],
  ['undo held down', { key: 'z', code: 'KeyZ', ctrl: true, repeat: true }, ['undo']],
])('shortcuts and %s', async (_, press, expected) => {
  const { ui, sent } = await editor();
  await ui.input({ type: 'key', shift: false, ctrl: false, alt: false, meta: false, ...press });
  expect(sent).toEqual(expected);
});

test('a menu’s command does nothing during a composition', async () => {
  const { ui, sent } = await editor({ platform: 'mac' });
  await ui.click('field');
  await ui.input({ type: 'replace-text', from: 0, to: 0, text: 'ㄱ', composition: { from: 0, to: 1 } });
  ui.driver.invokeCommand('Mod+Q');
  await ui.input({ type: 'set-selection', anchor: 1, head: 1 });
  ui.driver.invokeCommand('Mod+1');
  expect(sent).toEqual(['Mod+1']);
});

test('a secondary click opens the nearest context menu and presses nothing', async () => {
  const { ui, sent } = await editor();
  const idsAt = async (target) => (await ui.contextClick(target)).map(({ id }) => id);
  expect(await idsAt('button')).toEqual(['wrap']);
  expect(await idsAt('field')).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'select-all']);
  expect([ui.focused().id, sent]).toEqual(['field', []]);
});

test('Shift extends a table’s selection, which a secondary click keeps if it is inside', async () => {
  const { ui, selected } = await editor();
  await ui.click('t.1');
  await ui.keys('Shift+ArrowDown', 'Shift+ArrowDown');
  await ui.contextClick('t.2');
  expect(selected()).toEqual(['t.1', 't.2', 't.3']);
  expect(await ui.contextClick('t.4')).toMatchObject([{ id: 'ask', enabled: true }, { id: 'copy' }]);
  expect(selected()).toEqual(['t.4']);
});

test.each(['ContextMenu', 'Shift+F10'])('%s opens the menu under the focused cell', async (key) => {
  const { ui } = await editor();
  await ui.click('t.2.n');
  await ui.keys(key);
  const { x, y, height } = ui.node('t.2.n').bounds;
  expect(ui.native.contextMenu).toMatchObject({ x, y: y + height, items: [{ id: 'ask' }, { id: 'copy' }] });
});

test('two commands with one id are an error that names it', async () => {
  const commands = () => ['a', 'b'].map((message) => ({ id: 'same', message }));
  const ui = await open(defineProgram({ init: () => [0], update: () => [0], view: () => column({}, []), commands }));
  expect(ui.node('casement.error.message').text).toContain('"same"');
});

test('a context menu that lists an unknown command says so, and does not open without it', async () => {
  const { ui } = await show({}, () =>
    column({ contextMenu: ['copy', 'renmae'] }, [button({ id: 'button', label: 'Button', onPress: 'pressed' })]),
  );
  await ui.act('button', { type: 'show-menu' });
  expect(ui.node('casement.error.message').text).toContain('lists "renmae", and no command has that id');
  expect(ui.native.contextMenu).toBeUndefined();
});
