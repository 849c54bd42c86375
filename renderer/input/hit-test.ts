import { contains, type Point } from '../../shared/geometry.ts';
import { offsetInContainer } from '../layout/scrolling.ts';
import type { Node } from '../view/node.ts';

const PIN_ORDER = { start: 0, top: 1, fixed: 2 };

/**
 * The frontmost node at a point, given relative to `node`. A container that draws nothing and handles nothing
 * lets the point through, and a child is found only within its parent's box. `isSolid` names more that stop it.
 */
export function hitTest(node: Node, point: Point, isSolid?: (node: Node) => boolean): Node | undefined {
  if (node.behavior.passive || !contains({ ...node.bounds, x: 0, y: 0 }, point)) return undefined;
  const children = node.scroll ? node.visibleChildren.toSorted((a, b) => depth(a) - depth(b)) : node.visibleChildren;
  for (const child of children.toReversed()) {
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

function depth({ layout }: Node): number {
  return layout.pin ? PIN_ORDER[layout.pin] : 0;
}
