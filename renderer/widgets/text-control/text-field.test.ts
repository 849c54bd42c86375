import { expect, test, vi } from 'vitest';
import { open, show } from '../../headless.fixture.ts';
import { column, defineProgram, scroll, textField, viewOf } from '../../index.ts';
import { changeBetween } from '../../shadow/text-change.ts';

async function field(initial, { accept = (value) => value, platform, ...props } = {}) {
  const view = ({ value }) =>
    column({ width: 200 }, [
      textField({
        id: 'f',
        label: 'Name',
        autofocus: true,
        value,
        onChange: (next) => ({ value: accept(next, value) }),
        ...props,
      }),
    ]);
  const shown = await show({ value: initial }, view, { platform });
  /** The value, with `|` for the caret and brackets around a selection. */
  const state = () => {
    const { value, editing } = shown.ui.node('f');
    const [from, to] = [editing.selection.anchor, editing.selection.head].sort((a, b) => a - b);
    return value.slice(0, from) + (from === to ? '|' : `[${value.slice(from, to)}]`) + value.slice(to);
  };
  return { ...shown, state };
}

test.each([
  ['ab👩‍👩‍👧', 'Backspace', 'ab|'],
  ['ae\u0301', 'ArrowLeft Delete', 'a|'],
  ['one two', 'Ctrl+ArrowLeft', 'one |two'],
  ['one two', 'Home Ctrl+Shift+ArrowRight', '[one] two'],
  ['one two', 'Ctrl+Backspace', 'one |'],
  ['one two', 'Ctrl+a ArrowLeft', '|one two'],
  ['one two', 'Ctrl+Alt+a', 'one two|'],
  ['one', 'Backspace Backspace Ctrl+z', 'one|'],
  ['one', 'Backspace Ctrl+z Ctrl+Shift+z', 'on|'],
  ['one', 'Tab', '[one]'],
])('in %j, %s gives %j', async (initial, keys, expected) => {
  const { ui, state } = await field(initial);
  await ui.keys(...keys.split(' '));
  expect(state()).toBe(expected);
});

test('macOS moves by word with Alt and to the edge with Cmd', async () => {
  const { ui, state } = await field('one two three', { platform: 'mac' });
  await ui.keys('Alt+ArrowLeft', 'Meta+Shift+ArrowLeft');
  expect(state()).toBe('[one two ]three');
});

test('typing goes in at the caret, and is undone as one step', async () => {
  const { ui, state } = await field('ad');
  await ui.keys('ArrowLeft');
  await ui.type('bc');
  expect(state()).toBe('abc|d');
  await ui.keys('Ctrl+z');
  expect(state()).toBe('a|d');
});

test('the caret stays put when the model refuses or rewrites a proposal', async () => {
  const { ui, state } = await field('AD', { accept: (next, old) => (/\d/.test(next) ? old : next.toUpperCase()) });
  await ui.keys('ArrowLeft');
  await ui.type('b1c');
  expect(state()).toBe('ABC|D');
});

test.each([
  ['Enter', (ui) => ui.keys('Enter')],
  ['a shortcut', (ui) => ui.keys('Mod+N')],
  ['a menu', (ui) => ui.choose('next')],
])('after a refused key, undo does not reach the record that %s replaced', async (_, goOn) => {
  const onChange = (value) => ({ value });
  const ui = await open(
    defineProgram({
      init: () => [{ value: '' }],
      update: (model, next) => [/\D/.test(next.value) ? model : next],
      commands: () => [{ id: 'next', menu: 'File', shortcut: 'Mod+N', message: onChange('77') }],
      view: ({ value }) =>
        textField({ id: 'f', label: 'F', autofocus: true, value, onChange, onSubmit: onChange('77') }),
    }),
  );
  await ui.type('12x');
  await goOn(ui);
  await ui.keys('Mod+Z');
  expect(ui.node('f').value).toBe('77');
});

test('the pointer places the caret, and selects a range, a word or everything', async () => {
  const { ui, state } = await field('one two three');
  await ui.click({ x: 11, y: 16 });
  expect(state()).toBe('|one two three');
  await ui.drag({ x: 36, y: 16 }, { x: 400, y: 90 });
  expect(state()).toBe('one [two three]');
  await ui.click({ x: 45, y: 16 }, { clicks: 2 });
  expect(state()).toBe('one [two] three');
  await ui.click({ x: 45, y: 16 }, { clicks: 3 });
  expect(state()).toBe('[one two three]');
});

test('long text scrolls to keep the caret in view', async () => {
  const { ui } = await field('word '.repeat(30));
  expect(ui.node('f').editing.scrollX).toBeGreaterThan(500);
  await ui.keys('Home');
  expect(ui.node('f').editing.scrollX).toBe(0);
});

test('a search field empties on Escape and through its button, and keeps the focus', async () => {
  const { ui, state, sent } = await field('abc', { search: true, onSubmit: 'submit' });
  await ui.keys('Enter', 'Escape');
  await ui.fill('f', 'two\nlines');
  expect(state()).toBe('two lines|');
  await ui.click({ x: 184, y: 16 });
  expect([state(), ui.focused().id, sent.slice(0, 2)]).toEqual(['|', 'f', ['submit', { value: '' }]]);
});

test('onBlur comes once, when the focus moves on', async () => {
  const view = () =>
    column({ width: 200 }, [
      textField({ label: 'A', autofocus: true, value: '', onChange: () => ({}), onBlur: 'left' }),
      textField({ label: 'B', value: '', onChange: () => ({}) }),
    ]);
  const { ui, sent } = await show({}, view);
  await ui.keys('ArrowLeft');
  expect(sent).toEqual([]);
  await ui.keys('Tab', 'Shift+Tab');
  expect(sent).toEqual(['left']);
});

test.each([
  ['aa', 'aaa', 1, { from: 0, to: 0, text: 'a' }],
  ['aa', 'aaa', 3, { from: 2, to: 2, text: 'a' }],
  ['abc', 'ac', 1, { from: 1, to: 2, text: '' }],
  ['x가', 'x간', 2, { from: 1, to: 2, text: '간' }],
])('the change from %j to %j with the caret at %d is found', (before, after, caret, change) => {
  expect(changeBetween(before, after, caret)).toEqual(change);
});

const plainField = (value) =>
  textField({ id: 'f', label: 'Name', autofocus: true, value, onChange: (next) => ({ value: next }) });

test('a space is typed, and does not page the scroll around the field', async () => {
  const { ui } = await show({ value: '' }, ({ value }) =>
    scroll({ id: 's', grow: 1 }, [plainField(value), column({ height: 3000 }, [])]),
  );
  await ui.type('a b c');
  expect([ui.node('f').value, ui.node('s').scroll.offset.y]).toEqual(['a b c', 0]);
});

test.each([
  ['linux', 'x Shift+Space 😀 Dead Ctrl+Alt+q Shift+Insert Shift+Delete', 'Tab Escape F5 PageDown Ctrl+f Alt+f'],
  ['mac', 'x Alt+ƒ', 'Meta+j Ctrl+j'],
])('on %s, a field keeps %s, and passes on %s', async (platform, kept, passed) => {
  const seen = [];
  const parent = {
    layout: () => ({}),
    children: () => [plainField('')],
    event: (_, event) => seen.push(event.key) > 0,
  };
  const { ui } = await show({}, () => viewOf(parent, {}), { platform });
  await ui.keys(...kept.split(' '), ...passed.split(' '));
  expect(seen).toEqual(passed.split(' ').map((shortcut) => shortcut.split('+').at(-1)));
});

test.each(['pointer', 'assistive action'])('Clear empties a search field and focuses it, by %s', async (means) => {
  const { ui, state } = await field('abc', { search: true, autofocus: false });
  const [{ key, bounds }] = ui.find({ role: 'button' });
  if (means === 'pointer') await ui.click({ x: bounds.x + 12, y: bounds.y + 12 });
  else ui.driver.performSemanticsAction({ node: key, generation: 'latest', action: { type: 'activate' } });
  expect([state(), ui.focused()?.id]).toEqual(['|', 'f']);
});

test.each([
  ['tabs', '\t'],
  ['accents', '\u0301'],
  ['emoji', '😀'],
  ['Hebrew', 'שלום '],
  ['both directions', 'aש'],
])('a field with a megabyte of %s measures only the part around its caret', async (_, unit) => {
  const { ui, model } = await field('');
  const text = unit.repeat(1_000_000 / unit.length);
  const width = vi.spyOn(ui.driver.runtime.tree.find('f').context.text, 'width');
  ui.app.clipboard = { text };
  await ui.keys('Mod+V', 'Home');
  await ui.type('<');
  await ui.keys('End');
  await ui.type('>');
  expect(model().value === `<${text}>`).toBe(true);
  expect(width.mock.calls.reduce((longest, [measured]) => Math.max(longest, measured.length), 0)).toBeLessThan(4096);
});

test('a long text stays still under the pointer wherever the caret is', async () => {
  const { ui } = await field('0123456789'.repeat(500));
  const head = () => ui.node('f').editing.selection.head;
  await ui.act('f', { type: 'set-selection', anchor: 3065, head: 3065 });
  await ui.click({ x: 20, y: 16 });
  const near = head();
  await ui.click({ x: 180, y: 16 });
  expect([near < 3072, head() > 3072, head() < 3100]).toEqual([true, true, true]);
  await ui.click({ x: 20, y: 16 });
  expect(head()).toBe(near);
});

test('a long password has one dot for each grapheme', async () => {
  const { ui } = await field('a👩‍👩‍👧🇳🇴e\u0301👍🏽'.repeat(10_000), { password: true });
  expect(ui.node('f').value.replaceAll('\u200c', '')).toHaveLength(50_000);
});

test('the click that focuses a long text lands on what was shown, and scrolls nothing', async () => {
  const { ui, state } = await field('one two three '.repeat(20), { autofocus: false });
  await ui.click({ x: 11, y: 16 });
  expect([state().slice(0, 4), ui.node('f').editing.scrollX]).toEqual(['|one', 0]);
});

test('the first click in a text that shows its end scrolls nothing', async () => {
  const { ui } = await field('one two three '.repeat(20));
  const { scrollX } = ui.node('f').editing;
  await ui.click({ x: 50, y: 16 });
  expect(ui.node('f').editing.scrollX).toBe(scrollX);
});

test('what is typed after the model has emptied the field can be undone', async () => {
  const { ui, state } = await field('', { onSubmit: { value: '' } });
  await ui.type('milk');
  await ui.keys('Enter');
  await ui.type('eggs');
  await ui.keys('Mod+Z');
  expect(state()).toBe('|');
});
