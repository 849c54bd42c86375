import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, scroll } from '../index.ts';
import { flatten } from './draw-frame.ts';
import { FrameTiles } from './tiles.ts';

const SIZE = { width: 400, height: 1024 };
const block = (height) => column({ background: '#ff0000', height }, []);
const page = (opacity) => () =>
  column({ grow: 1, opacity }, [block(40), scroll({ grow: 1, background: '#0000ff' }, [block(40)])]);

async function tilesOf(view) {
  const { ui } = await show({}, view, SIZE);
  const { session } = ui.surface;
  const canvases = [];
  const tiles = new FrameTiles({
    text: session.text,
    create() {
      canvases.push(createCanvas(1, 1));
      return { canvas: canvases.at(-1), context: canvases.at(-1).getContext('2d') };
    },
    release() {},
  });
  tiles.update(flatten(session.frame.root), 1);
  return { ui, tiles, canvases };
}

test('a part of a layer that shows only its backdrop has no tile, and still has that colour', async () => {
  const { ui, canvases } = await tilesOf(page(1));
  expect(canvases).toHaveLength(2);
  expect([20, 60, 200, 900].map((y) => colorAt(ui.pixels(), 10, y))).toEqual([
    '#ff0000',
    '#ff0000',
    '#0000ff',
    '#0000ff',
  ]);
});

test('a backdrop that fades is one shade, with and without content near it', async () => {
  const { ui } = await tilesOf(page(0.5));
  expect(colorAt(ui.pixels(), 10, 900)).toBe(colorAt(ui.pixels(), 10, 200));
  expect(colorAt(ui.pixels(), 10, 900)).toMatch(/^#(7[ef]|80){2}ff$/);
});

test('the tiles of a layer that has gone give up their pixels at once', async () => {
  const { tiles, canvases } = await tilesOf(page(1));
  const pixels = () => canvases.reduce((sum, { width, height }) => sum + width * height, 0);
  expect(pixels()).toBe(2 * 400 * 256);
  tiles.update([], 1);
  expect(pixels()).toBe(2);
});
