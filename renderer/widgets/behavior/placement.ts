import { clamp, type Point, type Rect, type Size } from '../../../shared/geometry.ts';

/** Where a popup goes around its anchor. `start` and `end` follow the direction of the layout. */
export interface Placement {
  /** The default is `bottom`. The popup goes to the opposite side if it fits better there. */
  readonly side?: 'top' | 'bottom' | 'start' | 'end';
  /** Along that side. The default is `start`. */
  readonly align?: 'start' | 'center' | 'end';
  /** The distance from the anchor. The default is 4. */
  readonly offset?: number;
  /** Moves it along the side, such as to line a submenu's first item up with its parent. */
  readonly shift?: number;
}

/** A popup keeps this far from the edges of the window. */
const MARGIN = 8;
const ALIGN_SHARE = { start: 0, center: 0.5, end: 1 };

/** The corner of a popup of some size, and the most room that it has there. */
export function placePopup(
  anchor: Rect,
  size: Size,
  window: Size,
  { side = 'bottom', align = 'start', offset = 4, shift = 0 }: Placement,
): Point & { readonly room: Size; readonly isBefore: boolean } {
  const isVertical = side === 'top' || side === 'bottom';
  const [main, length, cross, breadth] = isVertical
    ? (['y', 'height', 'x', 'width'] as const)
    : (['x', 'width', 'y', 'height'] as const);
  const before = anchor[main] - offset - MARGIN;
  const after = window[length] - anchor[main] - anchor[length] - offset - MARGIN;
  const wantsBefore = side === 'top' || side === 'start';
  // A popup that fills its room may have been cut to it, and so may want more.
  const fits = size[length] < (wantsBefore ? before : after) - 1;
  const isBefore = fits ? wantsBefore : before > after;

  const within = (at: number, dimension: keyof Size): number =>
    clamp(at, MARGIN, window[dimension] - size[dimension] - MARGIN);
  const along = within(
    isBefore ? anchor[main] - offset - size[length] : anchor[main] + anchor[length] + offset,
    length,
  );
  const across = within(anchor[cross] + shift + (anchor[breadth] - size[breadth]) * ALIGN_SHARE[align], breadth);
  const whole = { width: window.width - 2 * MARGIN, height: window.height - 2 * MARGIN };
  // Content can scroll down but not sideways, so a popup beside its anchor overlaps it sooner than become narrow.
  return isVertical
    ? { x: across, y: along, room: { ...whole, height: clamp(isBefore ? before : after, 0, whole.height) }, isBefore }
    : { x: along, y: across, room: whole, isBefore };
}
