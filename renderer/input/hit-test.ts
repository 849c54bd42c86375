import type { Point } from '../../shared/geometry.ts';
import { offsetInContainer } from '../layout/scrolling.ts';
import type { Node } from '../view/node.ts';

const PIN_ORDER = { start: 0, top: 1, fixed: 2 };

/**
 * The frontmost node at a point, given relative to `node`. A container that draws nothing and handles nothing
 * lets the point through, and a child is found only within its parent's box. `isSolid` names more that stop it.
 */
export function hitTest(node: Node, point: Point, isSolid?: (node: Node) => boolean): Node | undefined {
  if (!holds(node, point) || node.behavior.passive) return undefined;
  const children = node.scroll ? node.visibleChildren.toSorted((a, b) => depth(a) - depth(b)) : node.visibleChildren;
  for (let index = children.length - 1; index >= 0; index--) {
    const child = children[index];
    // Nothing but scrolling moves a child up or down from its bounds, so most of a long column is passed over here.
    if (!child || (!node.scroll && (point.y < child.bounds.y || point.y - child.bounds.y >= child.bounds.height)))
      continue;
    const offset = offsetInContainer(child);
    const hit = hitTest(child, { x: point.x - offset.x, y: point.y - offset.y }, isSolid);
    if (hit) return hit;
  }
  if (node.behavior.transparent) return undefined;
  const { widget, behavior } = node;
  return widget.event ||
    behavior.contextMenu ||
    behavior.cursor ||
    node.scroll ||
    node.commands.length > 0 ||
    isSolid?.(node)
    ? node
    : undefined;
}

function holds({ bounds }: Node, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < bounds.width && y < bounds.height;
}

function depth({ layout }: Node): number {
  return layout.pin ? PIN_ORDER[layout.pin] : 0;
}
