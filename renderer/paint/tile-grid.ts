import type { Rect, Size } from '../../shared/geometry.ts';

/** Wide and low, because content mostly scrolls vertically and text that crosses an edge is drawn twice. */
const TILE: Size = { width: 1024, height: 256 };

/** The size of a tile in device pixels. */
export function tileSize(scale: number): Size {
  return { width: Math.round(TILE.width * scale), height: Math.round(TILE.height * scale) };
}

/** The smallest area of whole tiles that holds a rectangle, in logical pixels. */
export function alignToTiles({ x, y, width, height }: Rect, scale: number): Rect {
  const tile = tileSize(scale);
  const left = Math.floor((x * scale) / tile.width) * tile.width;
  const top = Math.floor((y * scale) / tile.height) * tile.height;
  const right = Math.ceil(((x + width) * scale) / tile.width) * tile.width;
  const bottom = Math.ceil(((y + height) * scale) / tile.height) * tile.height;
  return { x: left / scale, y: top / scale, width: (right - left) / scale, height: (bottom - top) / scale };
}

/** A logical rectangle in whole device pixels. */
export function toDevice({ x, y, width, height }: Rect, scale: number): Rect {
  const left = toPixel(x * scale);
  const top = toPixel(y * scale);
  return { x: left, y: top, width: toPixel((x + width) * scale) - left, height: toPixel((y + height) * scale) - top };
}

/** Rounds halves up, however much rounding error the sum that led to them has gathered. */
export function toPixel(value: number): number {
  return Math.floor(value + 0.501);
}
