import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { breadcrumb, button, card, column, divider, row, sidebar, statusBar, statusItem, text } from '../../index.ts';
import { focusAfter, paintsDuring, tabStops } from './structure.fixture.ts';

const links = (names) =>
  names.map((value) => ({ value, label: value, disabled: value === 'b', count: value === 'a' ? 3 : undefined }));
const side = ({ value, rest = ['c', 'd'] }) =>
  row({ grow: 1 }, [
    sidebar({
      id: 'n',
      label: 'Places',
      groups: [{ links: links(['a', 'b']) }, { title: 'Empty', links: [] }, { title: 'More', links: links(rest) }],
      value,
      onChange: (next) => ({ value: next }),
      footer: button({ id: 'foot', label: 'Foot', onPress: 1 }),
    }),
  ]);
const many = (length) => Array.from({ length }, (_, index) => `n${index}`);

test('a sidebar’s links are one Tab stop at the current one, which the arrows leave and Enter moves', async () => {
  const { ui, sent } = await show({ value: 'c' }, side);
  const keys = 'Tab ArrowUp End Space Tab Shift+Tab Home Enter';
  expect((await focusAfter(ui, ...keys.split(' '))).join(' ')).toBe('n.c n.a n.d n.d foot n.c n.a n.a');
  await ui.click('n.b');
  await ui.click('n.d');
  expect(sent).toEqual([{ value: 'a' }, { value: 'd' }]);
  expect(ui.find({ current: 'page' })).toMatchObject([{ id: 'n.d', role: 'link' }]);
  expect([ui.node('n.a').description, ui.find({ role: 'list' }).map(({ label }) => label)]).toEqual([
    '3',
    [undefined, 'More'],
  ]);
});

test.each([10, 150])('going to another of %i links paints two, and shows it', async (count) => {
  const { ui, set } = await show({ value: 'a', rest: many(count) }, side, { height: 200 });
  expect(await paintsDuring(ui, 'n.a', () => set({ value: `n${count - 1}` }))).toBe(2);
  expect(ui.node(`n.n${count - 1}`).visible).toBe(true);
});

test('of 10,000 links only those in view are built, and the keys still reach all', async () => {
  const { ui } = await show({ value: 'n5000', rest: many(10_000) }, side, { height: 300 });
  expect(await focusAfter(ui, 'Tab', 'End', 'ArrowUp', 'ArrowUp')).toEqual([
    'n.n5000',
    'n.n9999',
    'n.n9998',
    'n.n9997',
  ]);
  await ui.wheel('n.n9997', { y: -100_000 });
  expect(ui.find({ role: 'link' }).length).toBeLessThan(50);
  expect(ui.find({ role: 'link', visible: true }).length).toBeGreaterThan(6);
  expect([await focusAfter(ui, 'ArrowUp'), ui.focused().visible]).toEqual([['n.n9996'], true]);
  expect(ui.find({ key: ui.focused().parent })).toMatchObject([{ position: 9997, setSize: 10_000 }]);
});

const crumbs = ({ names }) =>
  breadcrumb({ id: 'p', items: names.map((value) => ({ value, label: value })), maxItems: 3, onNavigate: (to) => to });

test('a breadcrumb links to all but the current place', async () => {
  const { ui, sent } = await show({ names: ['a', 'b', 'c'] }, crumbs);
  await ui.keys('Tab', 'Enter');
  await ui.click('p.b');
  await ui.click('p.c');
  expect([sent, tabStops(ui), ui.node('p.c').current]).toEqual([['a', 'b'], ['p.a', 'p.b'], 'page']);
  expect(ui.find({ role: 'navigation' })[0].name).toBe('Breadcrumb');
});

test('a long path builds only its ends, unfolds on request, and folds again for another place', async () => {
  const { ui, set } = await show({ names: many(10_000) }, crumbs);
  const count = () => ui.find({ role: 'listitem' }).length;
  expect(count()).toBe(4);
  await set({ names: many(6) });
  await ui.keys('Tab', 'Tab', 'Enter');
  expect([count(), ui.focused().id]).toEqual([6, 'p.n1']);
  await set({ names: many(5) });
  expect(count()).toBe(4);
});

test('a status bar cuts its first items short, and has buttons and a live text', async () => {
  const { ui, sent } = await show(
    {},
    () =>
      statusBar(
        {},
        [statusItem({ id: 'long', label: 'Saved '.repeat(40), live: true })],
        [statusItem({ id: 'go', label: 'Go', onPress: 'go' })],
      ),
    { width: 300 },
  );
  await ui.keys('Tab', 'Enter');
  const [long, go] = [ui.node('long'), ui.node('go').bounds];
  expect([sent, long.role, long.bounds.x + long.bounds.width < go.x, go.x + go.width]).toEqual([
    ['go'],
    'status',
    true,
    294,
  ]);
});

test('a card is a group named by its heading, and a divider a separator unless it is decoration', async () => {
  const { ui } = await show({}, () =>
    column({ width: 200, align: 'start' }, [
      card({ id: 'card', title: 'Plan' }, [text({}, 'Free')]),
      divider(),
      divider({ decorative: true }),
    ]),
  );
  expect(ui.node('card')).toMatchObject({
    role: 'group',
    name: 'Plan',
    children: [{ role: 'heading', level: 3 }, { text: 'Free' }],
  });
  expect(ui.find({ role: 'separator' })).toMatchObject([{ bounds: { width: 200, height: 1 } }]);
});
