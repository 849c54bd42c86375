import { expect, test } from 'vitest';
import { select } from '../../index.ts';
import { activeIn, FRUITS, many, named, optionsIn, play, showControl } from './choices.fixture.ts';

const open = (props) => showControl(select, { options: FRUITS, value: 'apricot', ...props });

test.each([
  ...['ArrowDown', 'Alt+ArrowDown', 'Enter', 'Space'].map((key) => [key, 'Apricot', 'apricot']),
  ['ArrowUp', 'Apple', 'apricot'],
  ['Home', 'Apple', 'apricot'],
  ['End', 'Pineapple', 'apricot'],
  ['"li"', 'Lime', 'apricot'],
  ['"ll"', 'Lime', 'apricot'],
  ['"cle"', 'Clémentine', 'apricot'],
  ['"b"', 'Apricot', 'apricot'],
  ['Enter ArrowDown', 'Clémentine', 'apricot'],
  ['Enter ArrowUp ArrowUp', 'Apple', 'apricot'],
  ['Enter PageDown', 'Pineapple', 'apricot'],
  ['End PageUp', 'Apple', 'apricot'],
  ['End Escape', undefined, 'apricot'],
  ['Mod+Enter', undefined, 'apricot'],
  ...['Enter', 'Space', 'Alt+ArrowUp', 'Tab'].map((key) => [`End ${key}`, undefined, 'pineapple']),
])('after %s the active option is %s and the value %s', async (steps, active, value) => {
  const { ui, model } = await open();
  await play(ui, steps);
  expect([activeIn(ui)?.text, model().value, ui.node('c').expanded]).toEqual([active, value, active !== undefined]);
  expect(ui.focused().id).toBe(steps.endsWith('Tab') ? 'after' : 'c');
});

test('a space continues what is being typed', async () => {
  const { ui, sent } = await open({ options: named('New Delhi', 'New York') });
  await ui.type('new y');
  expect([activeIn(ui).text, sent]).toEqual(['New York', []]);
});

test('the list is tied to its control, and has groups', async () => {
  const { ui } = await open();
  await ui.press('c');
  expect(ui.node('c')).toMatchObject({
    role: 'combobox',
    name: 'Control',
    value: 'Apricot',
    controls: [ui.node('c-list').key],
  });
  expect(ui.node('c-list').children.map(({ name }) => name)).toEqual([
    'Apple',
    'Apricot',
    'Banana',
    'Citrus',
    'Pineapple',
  ]);
  expect([ui.node('c.lemon'), ui.node('c.apricot')]).toMatchObject([
    { position: 2, setSize: 3, selected: false },
    { selected: true },
  ]);
});

test('the pointer opens it, passes over a disabled option and picks another', async () => {
  const { ui, sent } = await open();
  await ui.click('c');
  await ui.click('c.banana');
  await ui.hover('c.lemon');
  expect([activeIn(ui).text, sent]).toEqual(['Lemon', []]);
  await ui.click('c.lime');
  expect([sent, optionsIn(ui), ui.focused().id]).toEqual([[{ value: 'lime' }], [], 'c']);
});

test.each([
  ['a second click', ({ ui }) => ui.click('c')],
  ['a click outside', ({ ui }) => ui.click({ x: 400, y: 400 })],
  ['Tab while the pointer rests on an option', ({ ui }) => ui.hover('c.lime').then(() => ui.keys('Tab'))],
  ['choosing the same again', ({ ui }) => ui.press('c.apricot')],
  ['a collapse action', ({ ui }) => ui.act('c', { type: 'collapse' })],
  ['being disabled', ({ set }) => set({ disabled: true })],
])('%s closes it and proposes nothing', async (_, act) => {
  const shown = await open();
  await shown.ui.click('c');
  await act(shown);
  expect([optionsIn(shown.ui), shown.sent.filter((message) => 'value' in message)]).toEqual([[], []]);
});

test('an action sets the value, but only to an option that can be chosen', async () => {
  const { ui, sent } = await open();
  await ui.act('c', { type: 'set-value', value: 'lime' });
  await expect(ui.act('c', { type: 'set-value', value: 'banana' })).rejects.toThrow('unsupported');
  expect(sent).toEqual([{ value: 'lime' }]);
});

test('the cursor stays on its option when the options change, and a removed one is not chosen', async () => {
  const { ui, set, model } = await open();
  await play(ui, '"li"');
  await set({ options: named('Lime', 'Fig') });
  expect(activeIn(ui).text).toBe('Lime');
  await set({ options: named('Fig') });
  await ui.keys('Enter');
  expect(model().value).toBe('apricot');
});

test('of 10,000 options, only those near the view are read', async () => {
  let reads = 0;
  const options = many(10_000).map((option) => new Proxy(option, { get: (target, key) => (reads++, target[key]) }));
  const { ui } = await open({ options, value: 'n5000' });
  reads = 0;
  await play(ui, 'Enter PageDown');
  expect([activeIn(ui), ui.node('c.n5009')]).toMatchObject([
    { position: 5011, setSize: 10_000, visible: true },
    { visible: true },
  ]);
  expect(optionsIn(ui).length).toBeLessThan(50);
  expect(reads).toBeLessThan(5000);
});

test('a list that is scrolled away from the active option stays there until a key moves it', async () => {
  const { ui, set } = await open({ options: many(500), value: 'n0' });
  await ui.keys('Enter');
  await ui.act('c-list', { type: 'scroll', to: { y: 6000 } });
  await set({ options: many(500) });
  expect([activeIn(ui).visible, ui.node('c.n201').visible]).toEqual([false, true]);
  await ui.keys('ArrowDown');
  expect(activeIn(ui)).toMatchObject({ text: 'Number 1', visible: true });
});

test('in a low window the chosen option is in view', async () => {
  const { ui } = await showControl(select, { options: many(500), value: 'n250' }, { height: 150 });
  await ui.keys('Enter');
  expect(activeIn(ui).visible).toBe(true);
});

test('two options with one value are an error', () => {
  expect(() => select({ options: named('Fig', 'Fig') })).toThrow('Two options have the value "fig"');
});
