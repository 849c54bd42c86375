import { type Rect, snap } from '../../shared/geometry.ts';
import type { Node } from '../view/node.ts';

/** A rectangle as seen from the other side of something `width` wide. */
export function mirror<Shape extends Rect>(shape: Shape, width: number): Shape {
  return { ...shape, x: width - shape.x - shape.width };
}

/** The same for a rectangle on device pixels, which rounding error must not move off them. */
export function mirrorOnPixels<Shape extends Rect>(shape: Shape, width: number, scale: number): Shape {
  return { ...shape, x: snap(width - shape.x - shape.width, scale) || 0 };
}

/** Whether a node's place is measured from its parent's right edge. Scrollbars are no part of a physical widget's content. */
export function isPlacedFromRight({ parent, layout }: Node): boolean {
  return parent?.direction === 'rtl' && layout.place !== 'window' && (parent.isMirrored || layout.pin === 'fixed');
}
