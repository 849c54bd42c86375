import type { Node as YogaNode } from 'yoga-layout/load';
import { EMPTY_RECT, type Point, type Rect, type Size } from '../../shared/geometry.ts';
import type { Node } from '../view/node.ts';

/** Where a widget puts its children, in their order, and the size that it needs for them. */
export interface Arrangement extends Size {
  readonly places: readonly Rect[];
}

/** The size of a child at a width, or with none the size that it would like. */
export type MeasureChild = (index: number, width?: number) => Size;

/** For each child. Resizing asks for ever new ones. */
const MAX_SIZES = 8;

/** Asks a widget to arrange its children. Each is the root of a Yoga tree of its own. */
export function arrange(node: Node, room: Size): Arrangement | undefined {
  const { widget, props, context, children, tree } = node;
  const { scale } = tree.metrics;
  const measure: MeasureChild = (index, width) => {
    const child = children[index];
    if (!child?.yoga) return EMPTY_RECT;
    const within = width === undefined ? undefined : Math.round(width * scale);
    const size = child.sizes?.get(within) ?? measureRoot(child, child.yoga, within);
    return { width: size.width / scale, height: size.height / scale };
  };
  return tree.guard(() => widget.arrange?.(props, context, room, measure), undefined);
}

/** Yoga keeps only a root's last layout, and an arrangement asks for several each time. */
function measureRoot(child: Node, yoga: YogaNode, width: number | undefined): Size {
  yoga.calculateLayout(width, undefined);
  const size = { width: yoga.getComputedWidth(), height: yoga.getComputedHeight() };
  if (!child.sizes || child.sizes.size === MAX_SIZES) child.sizes = new Map();
  child.sizes.set(width, size);
  // The child is left with a layout that is not its last.
  if (child.parent) child.parent.corners = [];
  return size;
}

/** Lays each child out in its final place, and gives the corners in device pixels. */
export function placeChildren(node: Node): Point[] {
  const { scale } = node.tree.metrics;
  const places = arrange(node, node.context.size)?.places ?? [];
  return node.children.map(({ yoga }, index) => {
    const { x, y, width, height } = places[index] ?? EMPTY_RECT;
    yoga?.calculateLayout(Math.round(width * scale), Math.round(height * scale));
    return { x: Math.round(x * scale), y: Math.round(y * scale) };
  });
}
