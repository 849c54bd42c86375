import { expect, onTestFinished, test, vi } from 'vitest';
import { show } from './headless.fixture.ts';
import {
  accordion,
  button,
  checkbox,
  column,
  gridLayout,
  keyed,
  listBox,
  mapView,
  memo,
  radioGroup,
  row,
  scroll,
  text,
} from './index.ts';
import { Paragraph } from './text/paragraph.ts';
import { Node, Pass } from './view/node.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const optionsOf = (count) => range(count).map((index) => ({ value: `v${index}`, label: `Option ${index}` }));
const page = (children) => scroll({ grow: 1 }, children);

/** Counts the nodes that each pass visits during a step, the texts that it breaks into lines, and what it asks of Yoga. */
async function costOf(ui, step) {
  const yoga = Object.getPrototypeOf(ui.driver.runtime.tree.root.yoga);
  const spies = [
    vi.spyOn(Node.prototype, 'take'),
    vi.spyOn(Paragraph.prototype, 'wrap'),
    vi.spyOn(yoga, 'markDirty'),
    vi.spyOn(yoga, 'getComputedHeight'),
  ];
  const restore = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(restore);
  await step();
  const [taken, wrapped, dirtied, measured] = spies.map(({ mock }) => mock.calls);
  const visits = Object.entries(Pass).map(([name, pass]) => [name, taken.filter(([each]) => each === pass).length]);
  restore();
  return { ...Object.fromEntries(visits), wraps: wrapped.length, dirtied: dirtied.length, measured: measured.length };
}

const line = (index, isDone) =>
  row({ gap: 8 }, [
    text({ grow: 1, color: isDone ? 'muted' : 'text' }, `Item ${index}`),
    checkbox({ id: `done.${index}`, label: 'Done', value: isDone, onChange: () => ({ value: index }) }),
  ]);
const form = (count) => (model) => page(range(count).map((index) => memo(line, index, index === model.value)));

test.each([
  ['a form', form, 2],
  [
    'a radio group',
    (count, options = optionsOf(count)) =>
      ({ value }) =>
        page([radioGroup({ label: 'Options', options, value, onChange: (next) => next })]),
    'v2',
  ],
  [
    'a list box',
    (count, items = optionsOf(count)) =>
      ({ value }) =>
        listBox({
          id: 'list',
          label: 'Options',
          grow: 1,
          items,
          itemKey: (item) => item.value,
          itemText: (item) => item.label,
          selection: { value, onChange: String },
        }),
    'v2',
  ],
])('choosing in %s visits a few nodes, however many it has', async (_, viewOf, value) => {
  const costs = [];
  for (const count of [50, 500]) {
    const { ui, set } = await show({}, viewOf(count));
    costs.push(await costOf(ui, () => set({ value })));
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0].paint).toBeGreaterThan(0);
  expect(Math.max(...Object.values(costs[0]))).toBeLessThan(25);
});

test('opening a section builds and paints no other', async () => {
  const sections = optionsOf(300).map((option) => ({ ...option, content: text({}, 'Inside') }));
  const view = ({ value }) => page([accordion({ id: 'all', sections, value, onChange: String })]);
  const { ui, set } = await show({ value: [] }, view);
  const { build, paint, wraps } = await costOf(ui, () => set({ value: ['v299'] }));
  expect(Math.max(build, paint, wraps)).toBeLessThan(25);
});

test('another colour scheme breaks no text anew and lays out nothing', async () => {
  const { ui } = await show({}, form(100));
  const { paint, wraps, dirtied } = await costOf(ui, () => ui.app.setScheme('dark'));
  expect(paint).toBeGreaterThan(300);
  expect(wraps).toBe(0);
  expect(dirtied).toBe(0);
});

test('a resize breaks anew only the text that no longer fits', async () => {
  const long = text({}, 'A long paragraph, which takes several lines. '.repeat(10));
  const { ui } = await show({}, (model) => column({ grow: 1 }, [long, form(100)(model)]), { width: 600 });
  const { wraps } = await costOf(ui, () => ui.resize({ width: 500 }));
  expect(wraps).toBeGreaterThan(0);
  expect(wraps).toBeLessThan(4);
});

test('a resize publishes what is in view at once, and the rest when it rests', async () => {
  const { ui } = await show({}, form(500), { width: 600 });
  const lefts = () => ['done.0', 'done.499'].map((id) => ui.node(id).bounds.x);
  const [left] = lefts();
  const { semantics } = await costOf(ui, () => ui.native.resize({ width: 500 }));
  expect(semantics).toBeLessThan(200);
  expect(lefts()).toEqual([left - 100, left]);
  await ui.app.clock.advance(150);
  expect(lefts()).toEqual([left - 100, left - 100]);
});

test('a grid measures again only the cell that has changed', async () => {
  const cells = ({ label }) => range(200).map((index) => button({ label: index ? 'Go' : label, onPress: 0 }));
  const view = (model) => page([gridLayout({ columns: [200, '1fr'] }, cells(model))]);
  const { ui, set } = await show({ label: 'Short' }, view);
  const { measured } = await costOf(ui, () => set({ label: 'A longer one' }));
  expect(measured).toBeGreaterThan(0);
  expect(measured).toBeLessThan(4);
});

test('a memo is not rendered again for another mapView around it, and its messages take the new one', async () => {
  const render = vi.fn(() => mapView(memo(inner), (message) => `${message} inner`));
  const inner = () => button({ id: 'go', label: 'Go', onPress: 'pressed' });
  const view = ({ name }) => column({}, [mapView(keyed('a', memo(render)), (message) => `${message} ${name}`)]);
  const { ui, set, sent } = await show({ name: 'first' }, view);
  await set({ name: 'second' });
  await ui.press('go');
  expect([render.mock.calls.length, sent.at(-1)]).toEqual([1, 'pressed inner second']);
});
