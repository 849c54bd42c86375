/** A position in logical pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A width and a height in logical pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An axis-aligned rectangle in logical pixels. */
export interface Rect extends Point, Size {}

/** The size of a window's drawing area, and how many device pixels make one logical pixel. */
export interface SurfaceMetrics extends Size {
  readonly scale: number;
}

export const EMPTY_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The nearest logical coordinate that lies on a device pixel. */
export function snap(value: number, scale: number): number {
  return Math.round(value * scale) / scale;
}

export function isEmpty(size: Size): boolean {
  return size.width <= 0 || size.height <= 0;
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function translate(rect: Rect, dx: number, dy: number): Rect {
  return { x: rect.x + dx, y: rect.y + dy, width: rect.width, height: rect.height };
}

/** Where a span that sticks to a side of a viewport is, in the content that both lie in. */
export function stuckX({ x, width }: Rect, viewport: Pick<Rect, 'x' | 'width'>): number {
  return clamp(x, viewport.x, viewport.x + viewport.width - width);
}

export function inflate(rect: Rect, by: number): Rect {
  return { x: rect.x - by, y: rect.y - by, width: rect.width + 2 * by, height: rect.height + 2 * by };
}

export function contains(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

/** Sums of snapped coordinates carry rounding error, so rectangles that merely touch can seem to overlap by this much. */
const EPSILON = 1e-6;

export function overlaps(a: Rect, b: Rect): boolean {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > EPSILON &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > EPSILON
  );
}

export function intersection(a: Rect, b: Rect): Rect {
  if (!overlaps(a, b)) return EMPTY_RECT;
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** The smallest rectangle that holds both. An empty rectangle adds nothing. */
export function union(a: Rect, b: Rect): Rect {
  if (isEmpty(a)) return b;
  if (isEmpty(b)) return a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
