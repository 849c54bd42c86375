import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { column, dialog, memo, routerStack, scroll, text, viewOf } from '../index.ts';

const page = (id) => scroll({ id, label: id, grow: 1 }, [column({ height: 4000 }, [])]);

test.each([
  ['the outermost view', page],
  ['what a memo renders', (id) => memo(page, id)],
])('%s starts afresh under another id', async (_, viewFor) => {
  const { ui, set } = await show({ id: 'a' }, ({ id }) => viewFor(id));
  await ui.act('a', { type: 'scroll', to: { y: 300 } });
  await set({ id: 'b' });
  expect(ui.node('b').scroll.offset.y).toBe(0);
});

test('a widget’s state can become undefined', async () => {
  const widget = {
    state: ({ draft }) => draft,
    layout: () => ({}),
    children: (_, cx) => [text({ id: 'state' }, String(cx.state))],
  };
  const { ui, set } = await show({ draft: 'typed' }, ({ draft }) => viewOf(widget, { draft }));
  await set({ draft: undefined });
  expect(ui.node('state').text).toBe('undefined');
});

test('a dialog follows a resize that happened while its screen was covered', async () => {
  const first = { key: 'a', title: 'A', content: column({}, [dialog({ id: 'd', title: 'D' }, [])]) };
  const second = { key: 'b', title: 'B', content: column({}, []) };
  const view = ({ isCovered }) => routerStack({ id: 's', onBack: {} }, isCovered ? [first, second] : [first]);
  const { ui, set } = await show({}, view, { width: 600, height: 400 });
  await set({ isCovered: true });
  await ui.resize({ width: 1000, height: 400 });
  await set({ isCovered: false });
  const { x, width } = ui.node('d').bounds;
  expect(x + width / 2).toBe(500);
});
