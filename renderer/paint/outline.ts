import { clamp, EMPTY_RECT, inflate, type Point, type Rect, translate } from '../../shared/geometry.ts';
import { BoundedCache } from '../text/bounded-cache.ts';
import { type Contour, CURVE_ERROR, flattenPath } from './path-data.ts';

/** Which parts of a path that crosses itself are inside it. The default is `nonzero`. */
interface Winding {
  readonly fillRule?: 'nonzero' | 'evenodd';
}

/** The geometry of a shape or a clip. The `x` and `y` of a circle or an ellipse are its centre, and a path's move it. */
export type Outline =
  | (Rect & { readonly type: 'rect'; readonly radius?: number })
  | (Point & { readonly type: 'circle'; readonly radius: number })
  | (Point & { readonly type: 'ellipse'; readonly radiusX: number; readonly radiusY: number })
  | (Partial<Point> & Winding & { readonly type: 'path'; readonly d: string })
  /** Straight lines through points, given as x and y in turn. */
  | (Partial<Point> &
      Winding & { readonly type: 'line'; readonly points: readonly number[]; readonly closed?: boolean });

type Freeform = Extract<Outline, { type: 'path' | 'line' }>;

interface Flat {
  readonly contours: readonly Contour[];
  readonly bounds: Rect;
}

/** Short paths are symbols that many shapes share. A long one is kept only as long as its outline. */
export const MAX_SYMBOL_LENGTH = 256;

const symbols = new BoundedCache<Flat>(1024);
const flats = new WeakMap<object, Flat>();

function flatOf(outline: Freeform): Flat {
  if (outline.type === 'path' && outline.d.length <= MAX_SYMBOL_LENGTH)
    return symbols.get(outline.d) ?? symbols.set(outline.d, flatten(outline));
  const flat = flats.get(outline) ?? flatten(outline);
  flats.set(outline, flat);
  return flat;
}

function flatten(outline: Freeform): Flat {
  const contours =
    outline.type === 'path' ? flattenPath(outline.d) : [{ points: outline.points, closed: outline.closed ?? false }];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { points } of contours) {
    for (let index = 0; index < points.length; index += 2) {
      const [x, y] = [points[index] ?? NaN, points[index + 1] ?? NaN];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  const bounds = left > right ? EMPTY_RECT : { x: left, y: top, width: right - left, height: bottom - top };
  return { contours, bounds };
}

/** The box around an outline, grown by `reach`. */
export function boundsOf(outline: Outline, reach = 0): Rect {
  switch (outline.type) {
    case 'rect': {
      const { x, y, width, height } = outline;
      return {
        x: Math.min(x, x + width) - reach,
        y: Math.min(y, y + height) - reach,
        width: Math.abs(width) + 2 * reach,
        height: Math.abs(height) + 2 * reach,
      };
    }
    case 'circle':
      return around(outline, Math.abs(outline.radius) + reach, Math.abs(outline.radius) + reach);
    case 'ellipse':
      return around(outline, Math.abs(outline.radiusX) + reach, Math.abs(outline.radiusY) + reach);
    default:
      return inflate(translate(flatOf(outline).bounds, outline.x ?? 0, outline.y ?? 0), reach);
  }
}

/** The same, but sure to hold every curve. */
export function coverOf(outline: Outline, reach = 0): Rect {
  const bounds = boundsOf(outline, reach);
  return outline.type === 'path' ? inflate(bounds, Math.max(bounds.width, bounds.height) * CURVE_ERROR) : bounds;
}

function around({ x, y }: Point, radiusX: number, radiusY: number): Rect {
  return { x: x - radiusX, y: y - radiusY, width: 2 * radiusX, height: 2 * radiusY };
}

/** How far a point is from an outline's edge. It is negative inside. */
export function distanceTo(outline: Outline, point: Point): number {
  const [x, y] = [point.x - (outline.x ?? 0), point.y - (outline.y ?? 0)];
  switch (outline.type) {
    case 'rect': {
      const [halfX, halfY] = [Math.abs(outline.width) / 2, Math.abs(outline.height) / 2];
      const radius = clamp(outline.radius ?? 0, 0, Math.min(halfX, halfY));
      const beyondX = Math.abs(x - outline.width / 2) - halfX + radius;
      const beyondY = Math.abs(y - outline.height / 2) - halfY + radius;
      return Math.hypot(Math.max(beyondX, 0), Math.max(beyondY, 0)) + Math.min(0, Math.max(beyondX, beyondY)) - radius;
    }
    case 'circle':
      return Math.hypot(x, y) - Math.abs(outline.radius);
    case 'ellipse': {
      // Exact in sign, and close near the edge, which is where a stroke is.
      const { radiusX, radiusY } = outline;
      const level = Math.hypot(x / radiusX, y / radiusY);
      if (level === 0) return -Math.min(Math.abs(radiusX), Math.abs(radiusY));
      return (level * (level - 1)) / Math.hypot(x / radiusX ** 2, y / radiusY ** 2);
    }
    default:
      return distanceToContours(flatOf(outline).contours, x, y, outline.fillRule === 'evenodd');
  }
}

/** An open contour is filled as if it were closed, but has no edge there. */
function distanceToContours(contours: readonly Contour[], x: number, y: number, isEvenOdd: boolean): number {
  let nearest = Infinity;
  let winding = 0;
  for (const { points, closed } of contours) {
    for (let index = 0; index < points.length; index += 2) {
      const next = (index + 2) % points.length;
      const [x1, y1] = [(points[index] ?? 0) - x, (points[index + 1] ?? 0) - y];
      const [x2, y2] = [(points[next] ?? 0) - x, (points[next + 1] ?? 0) - y];
      const rises = y2 > 0;
      if (y1 > 0 !== rises && x1 * y2 - x2 * y1 > 0 === rises) winding += rises ? 1 : -1;
      if (next === 0 && !closed) continue;
      const [dx, dy] = [x2 - x1, y2 - y1];
      const along = clamp(-(x1 * dx + y1 * dy) / (dx * dx + dy * dy) || 0, 0, 1);
      nearest = Math.min(nearest, (x1 + along * dx) ** 2 + (y1 + along * dy) ** 2);
    }
  }
  return Math.sqrt(nearest) * ((isEvenOdd ? winding % 2 : winding) === 0 ? 1 : -1);
}
