import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { button, column, commandPalette } from '../../index.ts';
import { activeIn, many, optionsIn, play } from './choices.fixture.ts';
import { searchCommands } from './command-search.ts';

const COMMANDS = [
  { id: 'save', label: 'Save As…', shortcut: 'Mod+Shift+S', menu: 'File' },
  { id: 'sidebar', label: 'Toggle Sidebar', menu: 'View' },
  { id: 'print', label: 'Print', menu: 'File', enabled: false },
  { id: 'cv', label: 'Open Résumé', menu: 'File' },
  { id: 'undo' },
].map((command) => ({ ...command, message: command.id }));

const CLOSE = { isOpen: false };

async function open(commands = COMMANDS, options = {}) {
  const view = ({ isOpen }) =>
    column({}, [
      button({ id: 'open', label: 'Open', onPress: { isOpen: true } }),
      isOpen && commandPalette({ id: 'p', commands, onDismiss: CLOSE }),
    ]);
  const shown = await show({}, view, options);
  await shown.ui.click('open');
  shown.sent.length = 0;
  return shown;
}

test.each([
  ['Enter', [CLOSE, 'save']],
  ['ArrowDown Enter', [CLOSE, 'cv']],
  ['ArrowUp Enter', [CLOSE, 'undo']],
  ['ArrowUp "tgsb" Enter', [CLOSE, 'sidebar']],
  ['"resume" Tab Enter', [CLOSE, 'cv']],
  ['"print" Enter Escape', [CLOSE]],
])('%s sends %j, and gives the focus back', async (steps, expected) => {
  const { ui, sent } = await open();
  await play(ui, steps);
  expect([sent, ui.focused().id]).toEqual([expected, 'open']);
});

test.each([
  ['linux', 'Ctrl+Shift+S'],
  ['mac', '⇧⌘S'],
])('on %s it lists the enabled commands by menu, with shortcuts such as %s', async (platform, shortcut) => {
  const { ui } = await open(COMMANDS, { platform });
  expect(ui.node('p-search-list').children.map(({ name }) => name)).toEqual(['File', 'View', 'Edit']);
  expect(optionsIn(ui)).toEqual(['Save As…', 'Open Résumé', 'Toggle Sidebar', 'Undo']);
  expect([ui.focused().role, activeIn(ui, 'p-search').description]).toEqual(['combobox', shortcut]);
});

test.each([
  ['p-search.sidebar', [CLOSE, 'sidebar']],
  [{ x: 2, y: 2 }, [CLOSE]],
  ['p-search', []],
])('a click on %j sends %j', async (target, expected) => {
  const { ui, sent } = await open();
  await ui.click(target);
  expect(sent).toEqual(expected);
});

test.each([
  ['Toggle Sidebar', 'togsi', ['Tog', 'Si']],
  ['Save… Now', 'now', ['Now']],
  ['Re\u0301sume\u0301 tool', 'tool', ['tool']],
  ['😀 Open Résumé', 'res', ['Rés']],
  ['Export as PDF', 'pdf exp', ['Exp', 'PDF']],
])('in %j, %j marks %j', (label, query, expected) => {
  const { rows, marksOf } = searchCommands([{ id: 'a', label }], { query, strings: {} });
  const { choice } = rows[0];
  expect(marksOf(choice).map(({ from, to }) => choice.label.slice(from, to))).toEqual(expected);
});

test('of 10,000 commands it builds only those in view, and puts the best match first', async () => {
  const { ui } = await open(many(10_000).map(({ value, label }) => ({ id: value, label, message: value })));
  expect(optionsIn(ui).length).toBeLessThan(50);
  await ui.type('n 987');
  expect(activeIn(ui, 'p-search').text).toBe('Number 987');
});

test('reads each command once, however much is typed', async () => {
  let reads = 0;
  const { ui } = await open(
    many(1000).map(({ value, label }) => ({
      id: value,
      message: value,
      get label() {
        reads++;
        return label;
      },
    })),
  );
  await ui.type('n 987');
  expect([activeIn(ui, 'p-search').text, reads]).toEqual(['Number 987', 1000]);
});

test('it tells apart the commands of two submenus, and says which are on', async () => {
  const commands = ['Import', 'Export'].map((submenu) => ({ id: submenu, label: 'CSV', submenu, message: submenu }));
  const { ui } = await open([...commands, { id: 'wrap', label: 'Wrap', checked: true, message: 'wrap' }]);
  expect([optionsIn(ui), ui.node('p-search.wrap').checked]).toEqual([['Import: CSV', 'Export: CSV', 'Wrap'], true]);
});

test('it finds a standard command by its translation', () => {
  const strings = { menuLabels: { Undo: 'Angre' } };
  const { rows } = searchCommands([{ id: 'undo' }], { query: 'angre', platform: 'linux', strings });
  expect(rows.map(({ choice }) => choice.label)).toEqual(['Angre']);
});

test('the held Enter that opened it runs nothing', async () => {
  const { ui, sent } = await open();
  await ui.input({ type: 'key', key: 'Enter', repeat: true });
  expect(sent).toEqual([]);
});
