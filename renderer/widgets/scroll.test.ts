import { expect, test } from 'vitest';
import { colorAt, frame, show } from '../headless.fixture.ts';
import { column, dialog, popup, scroll, text } from '../index.ts';

const view = ({ overlay, dir }) =>
  scroll({ id: 'outer', label: 'Outer', grow: 1, dir }, [
    scroll({ id: 'inner', label: 'Inner', height: 100, width: 200 }, [column({ height: 300 }, [])]),
    column({}, [overlay?.([text({ id: 'above' }, 'Above')])]),
    column({ height: 1900 }, []),
  ]);
const size = { width: 400, height: 400 };
const offsets = (ui) => ['inner', 'outer'].map((id) => ui.node(id).scroll.offset.y);

test.each([
  ['ltr', 394],
  ['rtl', 6],
])('in %s a thumb can be dragged, and a press on its track goes there', async (dir, x) => {
  const { ui } = await show({ dir }, view, size);
  await ui.drag({ x, y: 20 }, { x: 200, y: 20 + 63 });
  expect(offsets(ui)).toEqual([0, 320]);
  await ui.click({ x, y: 390 });
  expect(offsets(ui)).toEqual([0, 1600]);
});

test.each([
  ['a wheel', (ui) => ui.wheel('inner', { y: 500 }), 500],
  ['a key', (ui) => ui.keys('End'), 1600],
])('%s scrolls the inner view to its end, and then the outer one', async (_, step, outer) => {
  const { ui } = await show({}, view, size);
  await ui.click('inner');
  await step(ui);
  expect(offsets(ui)).toEqual([200, 0]);
  await step(ui);
  expect(offsets(ui)).toEqual([200, outer]);
});

test.each([
  ['popup', (children) => popup({}, [scroll({ label: 'More', autofocus: true }, children)])],
  ['dialog', (children) => dialog({ id: 'dialog', title: 'More' }, children)],
])('neither a wheel nor a key in a %s scrolls what is behind it', async (_, overlay) => {
  const { ui } = await show({ overlay }, view, size);
  await ui.wheel('above', { y: 50 });
  expect(offsets(ui)).toEqual([0, 0]);
  await ui.keys('PageDown');
  expect(offsets(ui)).toEqual([0, 0]);
});

test('a thumb darkens by degrees under the pointer', async () => {
  const { ui } = await show({}, view, { ...size, transitions: true });
  const colors = [colorAt(ui.pixels(), 394, 40)];
  await ui.hover({ x: 394, y: 40 });
  for (let count = 0; count < 12; count++) await frame(ui).then(() => colors.push(colorAt(ui.pixels(), 394, 40)));
  expect(new Set(colors).size).toBeGreaterThan(3);
  expect([colors, ui.app.clock.pendingTimers]).toEqual([colors.toSorted().toReversed(), 0]);
});
