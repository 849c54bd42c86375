import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { colorAt, open, show } from '../headless.fixture.ts';
import { column, defineProgram, scroll, viewOf } from '../index.ts';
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

test('a change of language repaints the part of a tile that lies past its layer’s cover', async () => {
  const ui = await open(
    defineProgram({
      init: () => ['en'],
      update: (_, language) => [language],
      language: (language) => language,
      commands: () => [{ id: 'next', shortcut: 'Mod+L', message: 'de' }],
      view: (language) =>
        scroll({ id: 's', label: 'S', grow: 1 }, [
          column({ height: 900 }, []),
          column({ clip: true, height: 400 }, [
            column({ height: 300, background: language === 'en' ? '#ff0000' : '#0000ff' }, []),
            scroll({ label: 'Inner', height: 100 }, []),
          ]),
          column({ height: 900 }, []),
        ]),
    }),
    { width: 400, height: 600 },
  );
  ui.pixels();
  await ui.keys('Mod+L');
  ui.pixels();
  await ui.act('s', { type: 'scroll', to: { y: 900 } });
  expect(colorAt(ui.pixels(), 20, 200)).toBe('#0000ff');
});

test('an outline with a shadow is hollow', async () => {
  const shadow = { color: '#00000040', blur: 2, offsetY: 1 };
  const paint = () => [{ type: 'rect', x: 0, y: 0, width: 60, height: 60, stroke: 2, color: '#ff0000', shadow }];
  const { ui } = await show({}, () => column({}, [viewOf({ layout: () => ({ height: 60 }), paint }, {})]));
  expect([colorAt(ui.pixels(), 1, 30), colorAt(ui.pixels(), 30, 30)]).toEqual([
    '#ff0000',
    colorAt(ui.pixels(), 200, 200),
  ]);
});
