import { clamp, EMPTY_RECT, intersection, type Rect, sameRect, union } from '../../shared/geometry.ts';

/** This much of the top edge must be on a screen for the user to take hold of the window. */
const GRIP = { width: 120, height: 24 };
/** Going from logical pixels to device pixels and back changes a value by up to this much at a fractional scale. */
const ROUNDING = 2;
const CASCADE = 28;

export function centredIn(area: Rect, width: number, height: number): Rect {
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: Math.round(area.x + (area.width - size.width) / 2),
    y: Math.round(area.y + (area.height - size.height) / 2),
    ...size,
  };
}

/** The bounds as they are if the user can reach them, or else moved onto the screen that has most of them or the first. */
export function reachable(bounds: Rect, workAreas: readonly Rect[]): Rect {
  const grip = { ...bounds, height: GRIP.height };
  const canGrip = workAreas.some((area) => {
    const seen = intersection(grip, area);
    return seen.width >= Math.min(GRIP.width, bounds.width) && seen.height >= GRIP.height - ROUNDING;
  });
  const share = (area: Rect): number => intersection(bounds, area).width * intersection(bounds, area).height;
  const [area] = workAreas.toSorted((a, b) => share(b) - share(a));
  if (!area) return bounds;
  const spanned = workAreas.filter((each) => share(each) > 0).reduce(union, EMPTY_RECT);
  if (canGrip && bounds.width <= spanned.width + ROUNDING && bounds.height <= spanned.height + ROUNDING) return bounds;
  const centred = centredIn(area, bounds.width, bounds.height);
  if (share(area) === 0) return centred;
  return {
    ...centred,
    x: clamp(bounds.x, area.x, area.x + area.width - centred.width),
    y: clamp(bounds.y, area.y, area.y + area.height - centred.height),
  };
}

/** Steps the bounds down and right until they hide no other window exactly, for as long as they stay on a screen. */
export function cascaded(bounds: Rect, others: readonly Rect[], workAreas: readonly Rect[]): Rect {
  const hides = others.some(({ x, y }) => Math.abs(x - bounds.x) <= ROUNDING && Math.abs(y - bounds.y) <= ROUNDING);
  const next = { ...bounds, x: bounds.x + CASCADE, y: bounds.y + CASCADE };
  return hides && workAreas.some((area) => sameRect(intersection(next, area), next))
    ? cascaded(next, others, workAreas)
    : bounds;
}

/** What a window reports, less the rounding of what it was given. Saving that rounding would move it at every launch. */
export function withoutDrift(given: Rect, reported: Rect): Rect {
  const pick = (key: keyof Rect): number =>
    Math.abs(reported[key] - given[key]) <= ROUNDING ? given[key] : reported[key];
  return { x: pick('x'), y: pick('y'), width: pick('width'), height: pick('height') };
}
