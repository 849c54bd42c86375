import { expect, test, vi } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { accordion, button, scroll } from '../../index.ts';
import { focusAfter } from './structure.fixture.ts';

const view = ({ value, multiple }) =>
  scroll({ grow: 1 }, [
    accordion({
      id: 'q',
      multiple,
      sections: ['a', 'b', 'c', 'd'].map((name) => ({
        value: name,
        label: `Part ${name}`,
        disabled: name === 'b',
        content: button({ id: `in.${name}`, label: 'Inside', height: 300, onPress: {} }),
      })),
      value,
      onChange: (next) => ({ value: next }),
    }),
  ]);

test.each([
  ['Tab Tab Tab', 'in.a q.c q.d'],
  ['ArrowDown ArrowDown ArrowDown ArrowUp Home End', 'q.c q.d q.a q.d q.a q.d'],
  ['Tab ArrowDown', 'in.a in.a'],
])('%s from the first header lead to %s, in view', async (keys, expected) => {
  const { ui } = await show({ value: ['a'] }, view, { width: 300, height: 200 });
  await ui.keys('Tab');
  expect([(await focusAfter(ui, ...keys.split(' '))).join(' '), ui.focused().visible]).toEqual([expected, true]);
});

test.each([
  [false, [['c'], [], ['d'], ['a'], []]],
  [true, [['a', 'c'], ['a'], ['a', 'd'], ['d'], ['d', 'a']]],
])('with multiple %s, presses propose %j', async (multiple, expected) => {
  const { ui, sent } = await show({ value: ['a'], multiple }, view, { width: 300, height: 1200 });
  await ui.click('q.b');
  await ui.click('q.c');
  await ui.keys('Enter');
  await ui.act('q.d', { type: 'expand' });
  await ui.act('q.a', { type: multiple ? 'collapse' : 'expand' });
  await ui.act('q.a', { type: 'focus' });
  await ui.keys('Space');
  expect(sent.map(({ value }) => value)).toEqual(expected);
});

test('a header is a button in a heading, and only an open section is built', async () => {
  const { ui } = await show({ value: ['a'] }, view);
  expect(ui.find({ role: 'heading', level: 3 })[0].children).toMatchObject([
    { role: 'button', expanded: true, controls: [ui.node('q.a.panel').key] },
  ]);
  expect([ui.node('q.a.panel').name, ui.node('q.c').expanded, ui.driver.runtime.tree.find('in.c')]).toEqual([
    'Part a',
    false,
    undefined,
  ]);
});

test('opening one of many sections rebuilds only the headers that change, and content keeps its messages', async () => {
  const content = button({ id: 'inside', label: 'Inside', onPress: { pressed: true } });
  const sections = Array.from({ length: 100 }, (_, index) => ({ value: `n${index}`, label: `Part ${index}`, content }));
  const { ui, sent } = await show({ value: ['n0'] }, ({ value }) =>
    scroll({ grow: 1 }, [accordion({ id: 'q', sections, value, onChange: (next) => ({ value: next }) })]),
  );
  const rebuilt = vi.spyOn(ui.driver.runtime.tree.find('q.n0').widget, 'children');
  await ui.press('q.n50');
  expect([...new Set(rebuilt.mock.calls.map(([{ id }]) => id))]).toEqual(['q.n0', 'q.n50']);
  await ui.press('inside');
  expect(sent).toEqual([{ value: ['n50'] }, { pressed: true }]);
});
