import type { Point, Rect } from '../../../../shared/geometry.ts';

/** A hand that aims at the first or the last item overshoots by about this much. */
const SLACK = 16;

/** Whether a pointer that has moved between two points is heading for the nearer side of a rectangle beside it. */
export function isAiming(from: Point, to: Point, { x, y, width, height }: Rect): boolean {
  const edge = from.x < x ? x : x + width;
  const share = (to.x - from.x) / (edge - from.x);
  if (!(share > 0)) return false;
  const arrival = from.y + (to.y - from.y) / share;
  return arrival >= y - SLACK && arrival <= y + height + SLACK;
}
