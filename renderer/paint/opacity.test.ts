import { expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, scroll } from '../index.ts';

const block = (background, props?, children = []) => column({ background, height: 20, ...props }, children);
const redAt = (ui, y) => parseInt(colorAt(ui.pixels(), 5, y).slice(1, 3), 16);

test('a box fades as one picture, so its background does not show through its children', async () => {
  const view = ({ opacity }) => block('#000000', { height: 40, opacity }, [block('#ff0000')]);
  const { ui, set } = await show({ opacity: 0.5 }, view);
  expect(redAt(ui, 10)).toBe(255);
  expect(redAt(ui, 30)).toBeCloseTo(127.5, -0.5);
  await set({ opacity: 0 });
  expect(colorAt(ui.pixels(), 5, 30)).toBe('#ffffff');
  await set({ opacity: 1 });
  expect(colorAt(ui.pixels(), 5, 30)).toBe('#000000');
});

test('opacities multiply, into scroll views and clips too', async () => {
  const list = () => scroll({ height: 20 }, [block('#000000', { height: 100 })]);
  const view = ({ opacity }) =>
    column({ opacity }, [block('#000000'), list(), column({ clip: true, opacity: 0.5 }, [list()])]);
  const { ui, set } = await show({ opacity: 1 }, view);
  expect(redAt(ui, 30)).toBe(0);
  await set({ opacity: 0.5 });
  expect([10, 30, 50].map((y) => Math.round(redAt(ui, y) / 64))).toEqual([2, 2, 3]);
});
