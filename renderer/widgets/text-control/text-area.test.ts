import { expect, test, vi } from 'vitest';
import { open, show } from '../../headless.fixture.ts';
import { defineProgram, textArea, TextDocument } from '../../index.ts';

async function area(text, { accept = () => true, ...props } = {}) {
  let model;
  const program = defineProgram({
    init: () => [(model = TextDocument.from(text))],
    update: (doc, change) => [(model = accept(change) ? doc.apply(change) : doc)],
    view: (value) =>
      textArea({ id: 'a', label: 'Note', grow: 1, autofocus: true, value, onChange: (change) => change, ...props }),
  });
  const ui = await open(program, { width: 300, height: 208 });
  const selection = () => ui.node('a').editing.selection;
  const state = () => {
    const [from, to] = Object.values(selection()).sort((a, b) => a - b);
    return model.slice(0, from) + (from === to ? '|' : `[${model.slice(from, to)}]`) + model.slice(to);
  };
  /** The text of the rows that lie wholly in the viewport. */
  const onScreen = () => {
    const { children, scroll } = ui.driver.runtime.tree.find('a');
    const { y, height } = scroll.viewport;
    return children
      .filter(({ props: row }) => row.line && row.y >= y && row.y + 20 <= y + height)
      .map(({ props: { line } }) => line.paragraph.text.slice(line.from, line.to));
  };
  return { ui, state, selection, onScreen, model: () => model };
}

const numbered = (count, tail = '') => Array.from({ length: count }, (_, n) => `line ${n}${tail}`).join('\n');

test.each([
  ['one\nt\nthree', 'End ArrowDown ArrowDown', 'one\nt\nthre|e'],
  ['one\ntwo', 'ArrowDown Backspace', 'one|two'],
  ['one\ntwo', 'End Enter Shift+ArrowDown', 'one\n[\n]two'],
  ['one\ntwo', 'ArrowDown ArrowDown', 'one\ntwo|'],
  ['שלום', 'ArrowLeft ArrowLeft ArrowRight', 'ש|לום'],
  ['one\ntwo', 'Mod+a Delete Mod+z', '[one\ntwo]'],
])('in %j, %s gives %j', async (text, keys, expected) => {
  const { ui, state } = await area(text);
  await ui.keys(...keys.split(' '));
  expect(state()).toBe(expected);
});

test('undo takes typing back a word at a time', async () => {
  const { ui, state } = await area('');
  await ui.type('one two');
  await ui.keys('Mod+z');
  expect(state()).toBe('one |');
});

test('a refused change leaves the text and the caret as they were', async () => {
  const { ui, state } = await area('ad', { accept: ({ text }) => text !== '1' });
  await ui.keys('ArrowRight');
  await ui.type('b1c');
  expect(state()).toBe('abc|d');
});

test('a read-only area selects but does not change, and a limit cuts between graphemes', async () => {
  const fixed = await area('one', { readOnly: true });
  await fixed.ui.keys('Delete', 'Enter', 'Shift+End');
  expect(fixed.state()).toBe('[one]');
  const limited = await area('', { maxLength: 4 });
  await limited.ui.input({ type: 'insert-text', text: 'a😀😀' });
  expect(limited.state()).toBe('a😀|');
});

test.each([
  ['many lines', () => numbered(900_000)],
  ['one line', () => 'lorem ipsum dolor '.repeat(60_000)],
])('a key in megabytes of %s measures only what is near it', async (_, text) => {
  const { ui, model, onScreen } = await area(text());
  const width = vi.spyOn(ui.surface.session.text, 'width');
  await ui.keys('Mod+End');
  await ui.type('!');
  expect([model().slice(model().length - 1), onScreen().at(-1).at(-1)]).toEqual(['!', '!']);
  expect(ui.node('a').value.length).toBeLessThan(4096);
  expect(width.mock.calls.length).toBeLessThan(20_000);
});

test('scrolling up into text that has not been laid out moves what is on screen by just that much', async () => {
  const { ui, onScreen } = await area(
    numbered(5000, ' with enough words after it to wrap once, or maybe even twice over, when it is shown'),
  );
  await ui.keys('Mod+End');
  for (let step = 0; step < 40; step++) {
    const [first] = onScreen();
    const before = onScreen().slice(0, 4);
    await ui.wheel('a', { y: -100 });
    expect([first, onScreen().slice(5, 9)]).toEqual([before[0], before]);
  }
});

test('the same text stays at the top when the width changes', async () => {
  const { ui, onScreen } = await area(numbered(5000, ' with some more words after it'));
  await ui.act('a', { type: 'scroll', to: { y: 50_002 } });
  const [top] = onScreen();
  await ui.resize({ width: 150 });
  expect(top.startsWith(onScreen()[0])).toBe(true);
});

test('a drag that rests below the area goes on selecting, and the caret stops blinking', async () => {
  const { ui, selection } = await area(numbered(200));
  const press = { clicks: 1, shift: false };
  await ui.input({ type: 'pointer-down', x: 11, y: 12, ...press }, { type: 'pointer-move', x: 50, y: 230, ...press });
  const { head } = selection();
  for (let tick = 0; tick < 5; tick++) await ui.app.advance(40);
  expect(selection().head).toBeGreaterThan(head + 30);
  await ui.input({ type: 'pointer-up', x: 50, y: 230, ...press });
  await ui.keys('ArrowLeft');
  const { frameCount } = ui;
  for (let tick = 0; tick < 24; tick++) await ui.app.advance(530);
  expect([ui.frameCount - frameCount, ui.app.clock.pendingTimers]).toEqual([10, 0]);
});

test('a drag goes on selecting while the model appends', async () => {
  const { ui, set } = await show({ doc: TextDocument.from('one\ntwo\n') }, ({ doc }) =>
    textArea({ id: 'a', label: 'Log', grow: 1, readOnly: true, value: doc, onChange: () => ({}) }),
  );
  await ui.input({ type: 'pointer-down', x: 6, y: 14, clicks: 1 });
  await set({ doc: TextDocument.from('one\ntwo\nthree') });
  await ui.input({ type: 'pointer-move', x: 200, y: 40, clicks: 1 });
  expect(ui.driver.runtime.selectedText()).toBe('one\ntwo');
});
