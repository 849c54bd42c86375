import { expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, row, scroll, stack } from '../index.ts';
import { flatten } from './draw-frame.ts';
import { selectRenderer } from './renderer.ts';

const block = (background, props?) => column({ background, ...props }, []);

test.each([1, 1.25, 1.5, 2])('at scale %d, edges and hairlines cover whole device pixels', async (scale) => {
  const thirds = ['#ff0000', '#00ff00', '#0000ff'].map((color) => block(color, { grow: 1, borderBottom: '#000000' }));
  const { ui } = await show({}, () => column({ padding: 3 }, [row({ height: 21 }, thirds)]), {
    width: 100,
    height: 40,
    scale: 1,
  });
  await ui.resize({ scale });
  const pixels = ui.pixels();
  const colors = Array.from({ length: pixels.width * pixels.height }, (_, n) =>
    colorAt(pixels, n % pixels.width, Math.floor(n / pixels.width)),
  );
  expect(new Set(colors)).toEqual(new Set(['#ffffff', '#ff0000', '#00ff00', '#0000ff', '#000000']));
  const lineWidth = pixels.width - 2 * Math.round(3 * scale);
  expect(colors.filter((color) => color === '#000000')).toHaveLength(lineWidth * Math.floor(scale));
});

test('what paints over a scroller gets a layer above it, and stays put while it scrolls', async () => {
  const view = () =>
    stack({ height: 200, align: 'end' }, [
      scroll({ id: 'list', grow: 1 }, [block('#ff0000', { height: 300 }), block('#00ff00', { height: 5000 })]),
      block('#0000ff', { width: 50, height: 50 }),
    ]);
  const { ui } = await show({}, view, { width: 200, height: 200 });
  await ui.wheel('list', { y: 280 });
  const pixels = ui.pixels();
  expect([colorAt(pixels, 10, 19), colorAt(pixels, 10, 20), colorAt(pixels, 160, 20)]).toEqual([
    '#ff0000',
    '#00ff00',
    '#0000ff',
  ]);
});

test('scrolling within the tiles damages nothing', async () => {
  const { ui } = await show({}, () => scroll({ id: 'list', height: 200 }, [block('accent', { height: 600 })]));
  await ui.wheel('list', { y: 30 });
  const layers = flatten(ui.surface.session.frame.root);
  expect(layers.find((layer) => layer.kind === 'scroll').viewport.y).toBe(30);
  expect(layers.flatMap((layer) => layer.damage)).toEqual([]);
});

test('the wheel moves the inner scroller until it ends, and then the outer', async () => {
  const inner = scroll({ id: 'inner', height: 100 }, [block('accent', { height: 150 })]);
  const { ui } = await show({}, () => scroll({ id: 'outer', height: 200 }, [inner, block('surface', { height: 500 })]));
  await ui.wheel({ x: 5, y: 5 }, { y: 80 });
  await ui.wheel({ x: 5, y: 5 }, { y: 30 });
  expect([ui.node('inner').scroll.offset.y, ui.node('outer').scroll.offset.y]).toEqual([50, 30]);
});

test('the first provider that accepts gives the session, and the selection says why the others did not', async () => {
  const refuse = () => Promise.reject(new Error('No GPU.'));
  const providers = [
    { descriptor: { id: 'gpu', name: 'GPU' }, bind: refuse },
    { descriptor: { id: 'cpu', name: 'CPU' }, bind: () => 'session' },
    { descriptor: { id: 'unused', name: 'Unused' }, bind: () => expect.unreachable() },
  ];
  expect(await selectRenderer(providers, {}, {})).toEqual({
    session: 'session',
    selection: {
      chosen: providers[1].descriptor,
      rejected: [{ descriptor: providers[0].descriptor, reason: 'No GPU.' }],
    },
  });
  await expect(selectRenderer(providers.slice(0, 1), {}, {})).rejects.toThrow('GPU: No GPU.');
});
