import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { column, textArea, TextDocument, textField, viewOf } from '../../index.ts';

const field = (value, props) =>
  textField({ id: 'f', label: 'Name', autofocus: true, value, onChange: (next) => ({ value: next }), ...props });

const showField = (value, props, options) =>
  show({ value }, (model) => column({}, [field(model.value, props)]), options);

async function showArea(text, platform) {
  const view = ({ doc }) =>
    textArea({
      id: 'f',
      label: 'Note',
      autofocus: true,
      value: doc,
      onChange: (change) => ({ doc: doc.apply(change) }),
    });
  return show({ doc: TextDocument.from(text) }, view, { platform });
}

function written(ui) {
  const { value, editing } = ui.node('f');
  const [from, to] = Object.values(editing.selection).sort((a, b) => a - b);
  return value.slice(0, from) + (from === to ? '|' : `[${value.slice(from, to)}]`) + value.slice(to);
}

test.each([
  ['mac', 'one\ntwo\nsix', 'Alt+ArrowDown Alt+ArrowDown', 'one\ntwo|\nsix'],
  ['mac', 'one\ntwo\nsix', 'End Alt+ArrowUp Alt+ArrowUp', 'one\n|two\nsix'],
  ['mac', 'one\ntwo', 'Ctrl+e Ctrl+e Ctrl+k', 'one|two'],
  ['mac', 'one\ntwo\nsix', 'ArrowDown Shift+ArrowDown ArrowUp', '|one\ntwo\nsix'],
  ['windows', 'one  two', 'Ctrl+ArrowRight', 'one  |two'],
  ['windows', 'one\ntwo', 'Ctrl+ArrowRight Ctrl+ArrowRight', 'one\n|two'],
  ['linux', 'one\ntwo', 'ArrowRight Ctrl+ArrowDown', 'one\nt|wo'],
  ['linux', 'one  \ntwo', 'Ctrl+ArrowRight Ctrl+ArrowRight', 'one  |\ntwo'],
])('on %s, in %j, %s gives %j', async (platform, text, keys, expected) => {
  const { ui } = await showArea(text, platform);
  await ui.keys(...keys.split(' '));
  expect(written(ui)).toBe(expected);
});

test('Up and Down go to the ends of a field, unless a widget around it takes them', async () => {
  const parent = {
    layout: () => ({}),
    children: () => [field('one')],
    event: (_, { key }) => key === 'ArrowDown',
  };
  const { ui } = await show({}, () => viewOf(parent, {}));
  await ui.keys('ArrowUp', 'ArrowDown');
  expect(written(ui)).toBe('|one');
});

test.each([
  ['linux', 'Mod+X', 'Mod+C', 'Mod+V'],
  ['mac', 'Mod+X', 'Mod+C', 'Mod+V'],
  ['windows', 'Shift+Delete', 'Ctrl+Insert', 'Shift+Insert'],
])("on %s, %s, %s and %s use the headless app's clipboard", async (platform, cut, copy, paste) => {
  const { ui } = await showField('ab', {}, { platform });
  await ui.keys('Shift+ArrowLeft', cut, 'Home', paste);
  expect([written(ui), ui.app.clipboard]).toEqual(['b|a', { text: 'b' }]);
  await ui.keys('Mod+A', copy, 'End', copy, paste);
  expect(written(ui)).toBe('baba|');
});

test('the menus cut and paste too, and a pasted line loses its break', async () => {
  const { ui } = await showField('ab');
  await ui.keys('Mod+A');
  await ui.contextClick({ x: 14, y: 16 });
  await ui.choose('cut');
  expect([written(ui), ui.app.clipboard]).toEqual(['|', { text: 'ab' }]);
  ui.app.clipboard = { text: 'one\r\ntwo\r\n' };
  await ui.contextClick('f');
  await ui.choose('paste');
  expect(written(ui)).toBe('one two|');
});

test.each([
  [{ password: true }, {}],
  [{ readOnly: true }, { text: 'ab' }],
])('with %j, cutting changes nothing and the clipboard gets %j', async (props, clipboard) => {
  const { ui, sent } = await showField('ab', props);
  await ui.keys('Mod+A', 'Mod+C', 'Mod+X', 'Shift+Delete');
  expect([sent, ui.app.clipboard]).toEqual([[], clipboard]);
});

test('undo takes back a paste, a run of deleting and a word, each as one step', async () => {
  const { ui } = await showField('');
  ui.app.clipboard = { text: 'pasted' };
  await ui.type('one two');
  await ui.keys('Backspace', 'Backspace', 'Mod+V');
  const steps = [];
  for (let step = 0; step < 4; step++) steps.push(await ui.keys('Mod+Z').then(() => written(ui)));
  expect(steps).toEqual(['one t|', 'one two|', 'one |', '|']);
});

test('giving up a composition in a text that is over its limit leaves that text alone', async () => {
  const { ui } = await showField('abcdef', { maxLength: 3 });
  await ui.input(
    { type: 'replace-text', from: 1, to: 1, text: 'にほ', composition: { from: 1, to: 3 } },
    { type: 'replace-text', from: 1, to: 3, text: '' },
  );
  expect(written(ui)).toBe('a|bcdef');
});
