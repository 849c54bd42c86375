import { expect, test } from 'vitest';
import { combobox } from '../../index.ts';
import { activeIn, FRUITS, many, named, optionsIn, play, showControl } from './choices.fixture.ts';

const open = (props) => showControl(combobox, { options: FRUITS, value: 'lemon', ...props });

test.each([
  ['ArrowDown', 'Lemon', 'Lemon', 'lemon'],
  ['Alt+ArrowDown ArrowUp', 'Clémentine', 'Lemon', 'lemon'],
  ['ArrowDown Alt+ArrowUp', undefined, 'Lemon', 'lemon'],
  ['"p"', 'Pineapple', 'p', 'lemon'],
  ['"p" ArrowDown', 'Apple', 'p', 'lemon'],
  ['"cle" Enter', undefined, 'Clémentine', 'clémentine'],
  ['"apr" Tab', undefined, 'Apricot', 'apricot'],
  ['"apr" Escape', undefined, 'apr', 'lemon'],
  ['"apr" Escape Escape', undefined, 'Lemon', 'lemon'],
  ['"apr" Escape Tab', undefined, 'Lemon', 'lemon'],
  ['"LIME" Escape Tab', undefined, 'Lime', 'lime'],
  ['"banana" Enter', undefined, 'banana', 'lemon'],
  ['"banana" Tab', undefined, 'Lemon', 'lemon'],
  ['Backspace Tab', undefined, '', undefined],
  ['Backspace Enter', undefined, '', undefined],
  ['Backspace ArrowUp', 'Pineapple', '', 'lemon'],
  ['"ime" Home "l"', 'Lime', 'lime', 'lemon'],
  ['"ap" Enter "s"', undefined, 'Apples', 'apple'],
])('after %s the active option is %s, the text %j and the value %s', async (steps, ...expected) => {
  const { ui, model } = await open();
  await play(ui, steps);
  expect([activeIn(ui)?.text, ui.node('c').value, model().value]).toEqual(expected);
  expect(ui.focused().id).toBe(steps.endsWith('Tab') ? 'after' : 'c');
});

test.each([
  ['"ap"', 'ap'],
  ['"ap" Enter', 'ap'],
  ['"ap" Tab', 'ap'],
  ['"ap" Escape Escape', 'ap'],
  ['"ap" ArrowDown ArrowDown Enter', 'Apricot'],
])('with free text, %s gives %j', async (steps, value) => {
  const { ui, model } = await open({ freeText: true, value: '' });
  await play(ui, steps);
  expect([ui.node('c').value, model().value]).toEqual([value, value]);
});

test('typing narrows the list, drops empty groups, and says when nothing is left', async () => {
  const { ui } = await open();
  await ui.type('app');
  expect([optionsIn(ui), ui.find({ role: 'group' })]).toEqual([['Apple', 'Pineapple'], []]);
  expect(ui.node('c')).toMatchObject({ role: 'combobox', autocomplete: 'list', expanded: true });
  await ui.type('x');
  expect([ui.node('c').expanded, ui.node('c-status').text]).toEqual([false, 'No results']);
});

test('the button opens all the options, and a click picks one and leaves the focus in the field', async () => {
  const { ui, sent } = await open();
  await ui.keys('Tab');
  await ui.click('c-button');
  expect(optionsIn(ui)).toHaveLength(7);
  await ui.click('c.lime');
  expect([sent, optionsIn(ui), ui.focused().id]).toEqual([[{ value: 'lime' }], [], 'c']);
});

test('fetched options show as they come, and the chosen one keeps its label when they have gone', async () => {
  const onInput = (text) => ({ loading: text !== '', options: [] });
  const { ui, set, model } = await open({ value: undefined, options: [], filter: false, onInput });
  await play(ui, '"nyc" Enter');
  expect(ui.node('c-status').text).toBe('Loading…');
  await set({ loading: false, options: named('New York') });
  await ui.keys('Enter');
  expect([model(), ui.node('c').value]).toMatchObject([{ value: 'new york', options: [] }, 'New York']);
});

test('a choice that the model refuses is not shown', async () => {
  const { ui } = await open({ onChange: () => 'refused' });
  await play(ui, '"li" Enter');
  expect(ui.node('c').value).toBe('Lemon');
});

test('leaving by the pointer does not swap two options that have one label', async () => {
  const options = ['a', 'b'].map((value) => ({ value, label: 'Ann' }));
  const { ui, model } = await open({ options, value: 'b' });
  await ui.type('Ann');
  await ui.click('after');
  expect(model().value).toBe('b');
});

test('moving through the matches among 10,000 options does not search again', async () => {
  let reads = 0;
  const options = many(10_000).map((option) => new Proxy(option, { get: (target, key) => (reads++, target[key]) }));
  const { ui } = await open({ options, value: undefined });
  await ui.type('n');
  reads = 0;
  await ui.keys('ArrowUp');
  expect(activeIn(ui)).toMatchObject({ text: 'Number 9999', visible: true });
  expect(reads).toBeLessThan(5000);
});

test('a read-only one does not open', async () => {
  const { ui } = await open({ readOnly: true });
  await play(ui, 'ArrowDown "x"');
  expect([optionsIn(ui), ui.node('c').value]).toEqual([[], 'Lemon']);
});
