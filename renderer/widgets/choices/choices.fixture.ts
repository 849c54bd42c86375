import { show } from '../../headless.fixture.ts';
import { button, column } from '../../index.ts';

export const named = (...labels) => labels.map((label) => ({ value: label.toLowerCase(), label }));

export const FRUITS = [
  ...named('Apple', 'Apricot'),
  { value: 'banana', label: 'Banana', disabled: true },
  { label: 'Citrus', options: named('Clémentine', 'Lemon', 'Lime') },
  ...named('Pineapple'),
];

export const many = (count) =>
  Array.from({ length: count }, (_, index) => ({ value: `n${index}`, label: `Number ${index}` }));

/** Shows a control with the id `c`, focused, before a button. The model holds its props. */
export async function showControl(control, props, options) {
  const view = (model) =>
    column({ padding: 16, gap: 8 }, [
      control({ id: 'c', label: 'Control', width: 200, onChange: (value) => ({ value }), ...model }),
      button({ id: 'after', label: 'After', onPress: 'after', alignSelf: 'end' }),
    ]);
  const shown = await show(props, view, { width: 480, height: 420, ...options });
  await shown.ui.keys('Tab');
  return shown;
}

/** Steps are separated by spaces. One in quotes is typed, with `_` for a space, and any other is a key. */
export async function play(ui, steps) {
  for (const step of steps.split(' ').filter(Boolean))
    await (step.startsWith('"') ? ui.type(step.slice(1, -1).replaceAll('_', ' ')) : ui.keys(step));
}

export const optionsIn = (ui) => ui.find({ role: 'option' }).map(({ text }) => text);

/** The option that a combobox points at. */
export const activeIn = (ui, id = 'c') =>
  ui.find({ role: 'option' }).find(({ key }) => key === ui.node(id).activeDescendant?.[0]);
