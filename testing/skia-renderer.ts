import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, Path2D as SkiaPath, type SKRSContext2D } from '@napi-rs/canvas';
import type { Point } from '../shared/geometry.ts';
import { type DrawFrame, flatten, groundOf, type Layer, offsetOfLayer } from '../renderer/paint/draw-frame.ts';
import type { Canvas2D } from '../renderer/paint/painter.ts';
import type { RendererProvider, RendererSession } from '../renderer/paint/renderer.ts';
import { toDevice } from '../renderer/paint/tile-grid.ts';
import { FrameTiles } from '../renderer/paint/tiles.ts';
import { TextSystem } from '../renderer/text/text-system.ts';
import { ImageStore } from '../renderer/images/image-store.ts';
import type { HeadlessSurface } from './headless-surface.ts';
import { skiaImageDecoder } from './skia-images.ts';

const SUBSETS = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'vietnamese', 'extra'];

let families: readonly [upright: string, italic: string] | undefined;

/** Skia has no `unicode-range`, and keeps one file to a name, so each part of Inter in each style is a family of its own. */
function registerInter(style: 'normal' | 'italic'): string {
  const { resolve } = createRequire(import.meta.url);
  const names = SUBSETS.map((subset) => {
    const name = `Inter ${subset} ${style}`;
    GlobalFonts.registerFromPath(resolve(`@fontsource-variable/inter/files/inter-${subset}-wght-${style}.woff2`), name);
    return `"${name}"`;
  });
  return [...names, 'sans-serif'].join(', ');
}

/** Past this many frames that nobody has looked at, painting the last one whole is cheaper than catching up. */
const MAX_UNPAINTED_FRAMES = 16;

/** Paints the same tiles as a window does, from the same damage, but only once a test asks for the pixels. */
export class SkiaSession implements RendererSession {
  readonly text: TextSystem;
  readonly images = new ImageStore(skiaImageDecoder);
  readonly #tiles: FrameTiles<Canvas>;
  readonly #unpainted: DrawFrame[] = [];
  /** The frame last presented. */
  frame: DrawFrame | undefined;
  presentCount = 0;

  constructor() {
    const measurer = createCanvas(1, 1).getContext('2d');
    measurer.textRendering = 'geometricPrecision';
    families ??= [registerInter('normal'), registerInter('italic')];
    this.text = new TextSystem(measurer, ...families);

    this.#tiles = new FrameTiles<Canvas>({
      text: this.text,
      path: (d) => new SkiaPath(d),
      bitmap: (id) => this.images.bitmap(id) as unknown as HTMLCanvasElement | undefined,
      create() {
        const canvas = createCanvas(1, 1);
        // The library implements the DOM's interface, but declares a type of its own.
        return { canvas, context: canvas.getContext('2d') as unknown as Canvas2D };
      },
      release() {},
    });
  }

  present(frame: DrawFrame): void {
    this.frame = frame;
    this.presentCount++;
    if (this.#unpainted.length === MAX_UNPAINTED_FRAMES) this.#forget();
    this.#unpainted.push(frame);
  }

  /** The window as a user would see it, in device pixels. */
  composite(): Canvas {
    if (!this.frame) throw new Error('The window has no frame to show: it is closed.');
    for (const frame of this.#unpainted.splice(0)) this.#tiles.update(flatten(frame.root), frame.metrics.scale);
    const { root, metrics } = this.frame;
    const { width, height } = toDevice(root.bounds, metrics.scale);
    const canvas = createCanvas(width, height);
    this.#draw(canvas.getContext('2d'), root, root.bounds, metrics.scale);
    return canvas;
  }

  dispose(): void {
    this.images.dispose();
    this.frame = undefined;
    this.#forget();
  }

  /** Drops every tile, so that the next frame is painted whole. */
  #forget(): void {
    this.#unpainted.length = 0;
    this.#tiles.update([], 1);
  }

  /** `at` is the layer's corner in the window. */
  #draw(context: SKRSContext2D, layer: Layer, at: Point, scale: number, parent?: Layer): void {
    const box = toDevice({ ...layer.bounds, x: at.x, y: at.y }, scale);
    const content = { x: at.x - (layer.viewport?.x ?? 0), y: at.y - (layer.viewport?.y ?? 0) };
    const origin = toDevice({ ...content, width: 0, height: 0 }, scale);
    context.save();
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, layer.clipRadius * scale);
    context.clip();
    context.globalAlpha = layer.opacity;
    // The ground goes only where there is no tile, or a round corner would be smoothed twice.
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    for (const { canvas, rect } of this.#tiles.of(layer)) {
      context.drawImage(canvas, origin.x + rect.x, origin.y + rect.y);
      context.rect(origin.x + rect.x, origin.y + rect.y, rect.width, rect.height);
    }
    context.fillStyle = groundOf(layer) ?? 'transparent';
    context.fill('evenodd');
    for (const child of layer.children) {
      const { x, y } = offsetOfLayer(child, layer, parent?.viewport);
      this.#draw(context, child, { x: at.x + x, y: at.y + y }, scale, layer);
    }
    context.restore();
  }
}

/** Gives a headless surface the session that it holds. */
export const skiaProvider: RendererProvider<HeadlessSurface> = {
  descriptor: { id: 'skia-headless', name: 'Skia, headless' },
  bind: (surface) => surface.session,
};
