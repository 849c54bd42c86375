import { expect, test } from 'vitest';
import { expectationOf, withStep } from '../../../../shared/automation/inspector/steps.ts';
import { testSource } from '../../../../shared/automation/inspector/test-source.ts';
import { open, show } from '../../../headless.fixture.ts';
import {
  button,
  column,
  defineProgram,
  menuBar,
  numberField,
  semantic,
  table,
  text,
  textArea,
  TextDocument,
  textField,
} from '../../../index.ts';
import { NO_MODIFIERS } from '../../probe.ts';
import { Recorder } from './recorder.ts';
import { watchSecrets } from './secrets.ts';

const KEY = `sk-${'a1B2'.repeat(10)}`;

const view = ({ name, word, pin, count, width, row, notes }) =>
  column({ grow: 1 }, [
    textField({ id: 'name', label: 'Name', value: name, onChange: (value) => ({ name: value.replace('#', '') }) }),
    textField({ id: 'word', label: 'Word', password: true, value: word, onChange: (value) => ({ word: value }) }),
    textField({ id: 'code', label: 'Code', value: pin, onChange: (value) => ({ pin: value.length < 3 ? value : '' }) }),
    button({ label: `Count ${count}`, onPress: { count: count + 1 } }),
    button({ id: 'twin', key: 'a', label: 'Twin', onPress: { count: 100 } }),
    button({ id: 'twin', key: 'b', label: 'Twin', onPress: { count: 200 } }),
    table({
      id: 'grid',
      label: 'Grid',
      grow: 1,
      columns: [{ id: 'n', title: 'N', width, cell: String }],
      rows: ['x', 'y'],
      rowKey: String,
      selection: { value: row, onChange: (value) => ({ row: value }) },
      onResize: (_, value) => ({ width: value }),
    }),
    textArea({
      id: 'notes',
      label: 'Notes',
      height: 80,
      value: TextDocument.from(notes),
      onChange: (change) => ({ notes: TextDocument.from(notes).apply(change).toString() }),
    }),
    button({ id: `revoke.${KEY}`, label: `Revoke ${KEY}`, onPress: { count: 300 } }),
  ]);

const start = () => show({ name: '', word: '', pin: '', count: 0, width: 100, notes: '' }, view);

/** Records what `use` does, checks that the test's lines lead a fresh app to the same model, and gives them. */
async function record(use, secrets = {}, launch = start) {
  const { ui, model } = await launch();
  let steps = [{ window: 1, type: 'window', scene: 'ui', how: 'primary' }];
  const add = (step) => (steps = withStep(steps, { ...step, window: 1 }));
  ui.driver.observe(new Recorder(ui.driver, watchSecrets(ui.driver), add));
  await use(ui);
  const all = testSource(steps, 'playwright').split('\n');
  const lines = all.slice(4, all.indexOf('});')).filter((line) => !line.includes('//'));

  const replay = await launch();
  const body = `return (async () => { ${lines.join('').replaceAll(']!', ']')} })()`;
  const at = ({ bounds }, x, y) => ({ x: bounds.x + x, y: bounds.y + y });
  // oxlint-disable-next-line typescript/no-implied-eval -- the source is what is being tested
  await new Function('uiWindow', 'at', 'secret', body)(replay.ui, at, (name) => secrets[name]);
  expect(replay.model()).toEqual(model());
  return lines.map((line) => line.replace('  await ', '').replaceAll('uiWindow.', ''));
}

test('typing, correcting and moving the caret in one field make one fill, of what the model took', async () => {
  const lines = await record(async (ui) => {
    await ui.click('name');
    await ui.type('Adx#');
    await ui.keys('Backspace', 'Home');
    await ui.type('L ');
    await ui.click('name');
    await ui.type('a');
    await ui.keys('Tab', 'Shift+Tab', 'Mod+K');
  });
  expect(lines).toEqual(["click('name');", "fill('name', 'L Ada');", "keys('Tab', 'Shift+Tab', 'Mod+K');"]);
});

test('a text that empties its own field is recorded whole', async () => {
  const lines = await record((ui) => ui.click('code').then(() => ui.type('123')));
  expect(lines).toEqual(["click('code');", "fill('code', '123');"]);
});

test('a password, a copy of it and an API key come from the environment', async () => {
  const use = async (ui) => {
    await ui.click('word');
    await ui.type('hunter2');
    await ui.fill('name', 'hunter2');
    await ui.fill('code', KEY);
  };
  expect(await record(use, { CASEMENT_WORD: 'hunter2', CASEMENT_NAME: 'hunter2', CASEMENT_CODE: KEY })).toEqual([
    "click('word');",
    "fill('word', secret('CASEMENT_WORD'));",
    "fill('name', secret('CASEMENT_NAME'));",
    "fill('code', secret('CASEMENT_CODE'));",
  ]);
});

test('what is entered in a field that is called a secret comes from the environment', async () => {
  const launch = () =>
    show({ key: '', other: '' }, ({ key, other, pin }) =>
      column({}, [
        textField({ id: 'settings.apiKey', label: 'API key', value: key, onChange: (value) => ({ key: value }) }),
        semantic({ id: 'caption', labels: ['other'] }, text({}, 'Token')),
        textField({ id: 'other', label: 'Yours', value: other, onChange: (value) => ({ other: value }) }),
        numberField({ id: 'number', label: 'PIN', value: pin, onChange: (value) => ({ pin: value }) }),
      ]),
    );
  const use = async (ui) => {
    await ui.click('settings.apiKey');
    await ui.type('plain');
    await ui.fill('other', 'words');
    await ui.act('number', { type: 'set-value', value: 739 });
  };
  const secrets = { CASEMENT_SETTINGS_APIKEY: 'plain', CASEMENT_OTHER: 'words', CASEMENT_NUMBER: '739' };
  expect(await record(use, secrets, launch)).toEqual([
    "click('settings.apiKey');",
    "fill('settings.apiKey', secret('CASEMENT_SETTINGS_APIKEY'));",
    "fill('other', secret('CASEMENT_OTHER'));",
    "fill('number', secret('CASEMENT_NUMBER'));",
  ]);
});

const COMMANDS = [
  { id: 'undo', message: 'undo' },
  { id: 'copy-link', menu: 'File', shortcut: 'Mod+Shift+C', message: 'copy-link' },
  { id: 'back', shortcut: 'Alt+ArrowLeft', message: 'back' },
  { id: 'up', shortcut: 'Alt+ArrowUp', message: 'up' },
];

/** A focused field under a drawn menu bar. The model lists the commands that have reached the program. */
async function withCommands() {
  let model = { name: 'Ada', ran: [] };
  const program = defineProgram({
    init: () => [model],
    update: (before, message) => [
      (model = { ...before, ...(typeof message === 'string' ? { ran: [...before.ran, message] } : message) }),
    ],
    commands: () => COMMANDS,
    view: ({ name }) =>
      column({}, [
        menuBar({ label: 'Menu', commands: COMMANDS }),
        textField({ id: 'name', label: 'Name', autofocus: true, value: name, onChange: (value) => ({ name: value }) }),
      ]),
  });
  const ui = await open(program, { platform: 'linux' });
  return { ui, model: () => ({ ...model, focus: ui.focused().name }) };
}

test("the app's shortcuts are kept while a field has the focus, and the field's own are not", async () => {
  const use = async (ui) => {
    await ui.keys('Mod+Shift+C', 'Alt+ArrowLeft', 'Mod+Z');
    await ui.choose('undo');
    await ui.keys('Mod+X', 'Mod+ArrowLeft', 'Mod+A');
    await ui.type('Bo');
    await ui.keys('Mod+Z', 'Mod+Y');
  };
  expect(await record(use, {}, withCommands)).toEqual([
    "keys('Mod+Shift+C', 'Alt+ArrowLeft', 'Mod+Z');",
    "choose('undo');",
    "fill('name', 'Bo');",
  ]);
});

test('an Undo reaches the program once the field has undone all its own', async () => {
  const use = (ui) => ui.type('m').then(() => ui.keys('Mod+Z', 'Mod+Z'));
  expect((await record(use, {}, withCommands)).at(-1)).toBe("keys('Mod+Z');");
});

test('Alt is a step when it is released alone, and not as it goes down', async () => {
  const use = async (ui) => {
    await ui.keys('Shift+Shift', 'Alt+Alt', 'Alt');
    expect(ui.focused().role).toBe('menuitem');
  };
  expect(await record(use, {}, withCommands)).toEqual(["keys('Alt');"]);
});

/** Whether the assertion that is recorded for a node in one state holds in another. */
async function holds(specs, index, later) {
  const { ui, set } = await show({ specs }, (model) =>
    column(
      {},
      model.specs.map((spec) => semantic({ role: 'button', ...spec }, text({}, 'Twin'))),
    ),
  );
  const step = expectationOf(ui.tree(), ui.find({ role: 'button' })[index]);
  const steps = [{ type: 'window', scene: 'ui', how: 'primary' }, step].map((each) => ({ ...each, window: 1 }));
  const line = testSource(steps, 'playwright').split('\n').at(-3);
  await set({ specs: later });
  // oxlint-disable-next-line typescript/no-implied-eval -- the source is what is being tested
  return new Function('app', 'uiWindow', line.replace('await', 'return'))({ waitFor: (check) => check() }, ui);
}

test.each([
  ['toggled', true, false],
  ['toggled', false, true],
  ['sort', 'ascending', 'descending'],
  ['current', 'page', undefined],
  ['busy', true, undefined],
])('an assertion fails once %s is no longer %s', async (state, now, later) => {
  expect(await holds([{ [state]: now }], 0, [{ [state]: now }])).toBe(true);
  expect(await holds([{ [state]: now }], 0, [{ [state]: later }])).toBe(false);
});

test('an assertion on a node with no id does not pass on its twin', async () => {
  const specs = [{ checked: false }, { checked: true }];
  expect(await holds(specs, 1, specs)).toBe(true);
  expect(await holds(specs, 1, specs.toReversed())).toBe(false);
  expect(await holds(specs, 1, specs.slice(1))).toBe(false);
});

test('quick clicks are all kept, though the system counts only to three and the name changes', async () => {
  const lines = await record(async (ui) => {
    const { x, y } = ui.find({ name: 'Count 0' })[0].bounds;
    for (const clicks of [1, 2, 3, 3])
      await ui.input(
        ...['pointer-down', 'pointer-up'].map((type) => ({ type, x: x + 9, y: y + 9, clicks, ...NO_MODIFIERS })),
      );
  });
  expect(lines).toEqual(["click(find({ role: 'button', name: 'Count 0' })[0]!, { clicks: 4 });"]);
});

test('a node that shares its id is told from its twin', async () => {
  const lines = await record((ui) => ui.press(ui.find({ id: 'twin' })[1]));
  expect(lines).toEqual(["press(find({ role: 'button', name: 'Twin' })[1]!);"]);
});

test('a drag keeps its ends, and a click its cell and its modifiers', async () => {
  const lines = await record(async (ui) => {
    const { y } = ui.node('grid').bounds;
    await ui.drag({ x: 99, y: y + 10 }, { x: 160, y: y + 10 });
    expect(ui.node('grid.y.n').bounds.width).toBe(161);
    await ui.click('grid.y.n', { shift: true });
  });
  expect(lines).toEqual([
    expect.stringMatching(/^drag\(at\(node\('grid.header/),
    "click('grid.y.n', { shift: true });",
  ]);
});

test('a line break in a text area is part of its fill, wherever the caret was', async () => {
  const lines = await record(async (ui) => {
    await ui.click('notes');
    await ui.type('ab\ncd');
    await ui.keys('ArrowUp', 'Home', 'ArrowRight', 'Enter');
  });
  expect(lines).toEqual(["click('notes');", String.raw`fill('notes', 'a\nb\ncd');`]);
});

test('a node whose id and name are secrets is found by its role', async () => {
  expect(await record((ui) => ui.press(`revoke.${KEY}`))).toEqual(["press(find({ role: 'button' })[3]!);"]);
});
