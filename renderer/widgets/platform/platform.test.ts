import { expect, test } from 'vitest';
import { show } from '../../headless.fixture.ts';
import { bundledPage, column, domView, webView } from '../../index.ts';

const placed = (ui) => ui.surface.session.frame.platformViews;

test('without web views, the view says so, tells the program, and leaves the host nothing to place', async () => {
  const view = () => webView({ id: 'web', label: 'Help', url: bundledPage('/a.html'), onEvent: ({ type }) => type });
  const { ui, sent } = await show({}, () => column({}, [view()]));
  await ui.app.settle();
  expect(sent).toEqual(['unavailable']);
  expect(JSON.stringify(ui.snapshot())).toContain('Web pages are unavailable here');
  expect([placed(ui), ui.app.log]).toEqual([[], []]);
});

test('a DOM view passes its value to the host, and its messages to the program', async () => {
  const view = ({ count }) => column({}, [domView({ id: 'own', label: 'Own', mount() {}, value: count })]);
  const { ui } = await show({ count: 1 }, view);
  expect(placed(ui)).toMatchObject([{ kind: 'dom', bounds: { height: 150 }, props: { value: 1 } }]);
  placed(ui)[0].props.signal({ message: { count: 2 } });
  await ui.app.settle();
  expect(placed(ui)[0].props.value).toBe(2);
});
