import {
  EMPTY_RECT,
  inflate,
  intersection,
  isEmpty,
  overlaps,
  type Rect,
  sameRect,
  translate,
  union,
} from '../../shared/geometry.ts';
import { groundOf, type Layer } from './draw-frame.ts';
import { paintTile } from './paint-tile.ts';
import type { Canvas2D, PaintResources } from './painter.ts';
import { forgetSurfaces, freePixels } from './surfaces.ts';
import { tileSize, toDevice } from './tile-grid.ts';
import { includeWholeCurves } from './whole-curves.ts';

/** With this share of a tile damaged, all of it is painted: the browser then need not copy the old pixels first. */
const MOSTLY = 0.75;

/** The part of a canvas that tiles use. */
export interface TileCanvas {
  width: number;
  height: number;
}

/** Where a provider's canvases come from. */
export interface CanvasSource<Canvas extends TileCanvas> extends PaintResources {
  create(opaque: boolean): { canvas: Canvas; context: Canvas2D };
  /** Called each time before a canvas is painted. */
  prepare?(canvas: Canvas): void;
  release(canvas: Canvas): void;
}

export interface Tile<Canvas> {
  readonly canvas: Canvas;
  readonly context: Canvas2D;
  /** In the layer's device pixels. Empty while the canvas holds nothing of use. */
  rect: Rect;
}

/** The canvases that hold one layer's cover. Those that scroll out are reused for what scrolls in. */
export class LayerTiles<Canvas extends TileCanvas> {
  readonly #source: CanvasSource<Canvas>;
  #tiles: Tile<Canvas>[] = [];
  /** Tiles that have left the cover. The next that enter take their canvases. */
  #spare: Tile<Canvas>[] = [];
  #opaque = false;
  /** Some of the cover has no tile, because nothing is drawn there. */
  hasGaps = false;

  constructor(source: CanvasSource<Canvas>) {
    this.#source = source;
  }

  get tiles(): readonly Tile<Canvas>[] {
    return this.#tiles;
  }

  /** Paints the tiles that are new, and the damage in the others. */
  update(layer: Layer, scale: number): void {
    const opaque = layer.backdrop !== undefined;
    if (opaque !== this.#opaque) this.dispose();
    this.#opaque = opaque;

    const cells = cellsOf(layer, scale);
    const wanted = layer.backdrop === groundOf(layer) ? cells.filter((cell) => hasInk(layer, cell, scale)) : cells;
    this.hasGaps = wanted.length < cells.length;
    const kept = this.#tiles.filter((tile) => wanted.some((rect) => sameRect(rect, tile.rect)));
    const left = this.#tiles.filter((tile) => !kept.includes(tile));
    this.#spare.push(...left);
    const damage = layer.damage.map((rect) => inflate(toDevice(rect, scale), 1));

    this.#tiles = wanted.map((rect) => {
      const old = kept.find((tile) => sameRect(rect, tile.rect));
      const tile = old ?? this.#take(rect);
      const damaged = damage.reduce((all, part) => union(all, intersection(part, rect)), EMPTY_RECT);
      if (old && isEmpty(damaged)) return tile;
      const isPart = old && damaged.width * damaged.height < MOSTLY * rect.width * rect.height;
      const redraw = isPart ? includeWholeCurves(layer.pictures, damaged, rect, scale) : { area: rect };
      this.#source.prepare?.(tile.canvas);
      paintTile(tile.context, layer, rect, redraw, scale, this.#source);
      return tile;
    });
    for (const tile of left) if (this.#spare.includes(tile)) this.#source.release(tile.canvas);
    for (const { canvas } of this.#spare.splice(Math.ceil(wanted.length / 2) || 1)) freePixels(canvas);
  }

  /** Makes the next update paint a canvas afresh, because it has lost its pixels. */
  forget(canvas: Canvas): void {
    for (const tile of this.#tiles) if (tile.canvas === canvas) tile.rect = EMPTY_RECT;
  }

  dispose(): void {
    for (const tile of this.#tiles) this.#source.release(tile.canvas);
    for (const { canvas } of [...this.#tiles, ...this.#spare]) freePixels(canvas);
    this.#tiles = [];
    this.#spare = [];
  }

  #take(rect: Rect): Tile<Canvas> {
    const fits = ({ canvas }: Tile<Canvas>): boolean => canvas.width === rect.width && canvas.height === rect.height;
    const [tile = { ...this.#source.create(this.#opaque), rect }] = this.#spare.splice(
      this.#spare.findLastIndex(fits),
      1,
    );
    if (!fits(tile)) {
      tile.canvas.width = rect.width;
      tile.canvas.height = rect.height;
    }
    tile.rect = rect;
    return tile;
  }
}

function hasInk({ pictures }: Layer, tile: Rect, scale: number): boolean {
  return pictures.some((picture) => overlaps(toDevice(translate(picture.ink, picture.x, picture.y), scale), tile));
}

/** The grid cells that meet a layer's cover, cut to the layer's content. */
function cellsOf(layer: Layer, scale: number): Rect[] {
  const { width, height } = tileSize(scale);
  const cover = toDevice(layer.cover, scale);
  const content = toDevice({ ...(layer.viewport?.extent ?? layer.bounds), x: 0, y: 0 }, scale);

  const rects: Rect[] = [];
  if (isEmpty(cover)) return rects;
  const columns: Pick<Rect, 'x' | 'width'>[] = [];
  for (let x = Math.floor(cover.x / width) * width; x < cover.x + cover.width; x += width) {
    // A narrow last column would double the canvases of a common window, and draw twice the text on their edge.
    const joins = columns.length > 0 && content.width - x <= width / 2;
    if (joins) columns.pop();
    columns.push(joins ? { x: x - width, width: 2 * width } : { x, width });
  }
  for (let y = Math.floor(cover.y / height) * height; y < cover.y + cover.height; y += height) {
    for (const column of columns) {
      const rect = intersection({ ...column, y, height }, content);
      if (!isEmpty(rect)) rects.push(rect);
    }
  }
  return rects;
}

/** The tiles of every layer of a window, by the layer's key. */
export class FrameTiles<Canvas extends TileCanvas> {
  readonly #source: CanvasSource<Canvas>;
  readonly #layers = new Map<string, LayerTiles<Canvas>>();

  constructor(source: CanvasSource<Canvas>) {
    this.#source = source;
  }

  of(layer: Layer): readonly Tile<Canvas>[] {
    return this.#layers.get(layer.key)?.tiles ?? [];
  }

  hasGaps(layer: Layer): boolean {
    return this.#layers.get(layer.key)?.hasGaps ?? false;
  }

  /** Brings the tiles up to date with these layers, and frees those of any other. */
  update(layers: readonly Layer[], scale: number): void {
    const keys = new Set(layers.map((layer) => layer.key));
    for (const [key, tiles] of this.#layers) {
      if (keys.has(key)) continue;
      tiles.dispose();
      this.#layers.delete(key);
    }
    for (const layer of layers) {
      const tiles = this.#layers.get(layer.key) ?? new LayerTiles(this.#source);
      this.#layers.set(layer.key, tiles);
      tiles.update(layer, scale);
    }
  }

  forget(canvas: Canvas): void {
    forgetSurfaces(this.#source);
    for (const tiles of this.#layers.values()) tiles.forget(canvas);
  }
}
