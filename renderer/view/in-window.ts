import { intersection, isEmpty, type Rect } from '../../shared/geometry.ts';
import { offsetInWindow } from '../layout/scrolling.ts';
import type { Node } from './node.ts';

/** A node's box in the window, whatever may cut it off. */
export function rectInWindow(node: Node): Rect {
  return { ...node.bounds, ...offsetInWindow(node) };
}

/** Whether the scroll views and clips around a node, and the window, leave any of it to see. */
export function isInView(node: Node): boolean {
  let shown = rectInWindow(node);
  for (let outer = node.container; outer; outer = outer.container) {
    const clips = outer.scroll !== undefined || outer.layout.clipRadius !== undefined || !outer.parent;
    if (clips) shown = intersection(shown, rectInWindow(outer));
  }
  return !isEmpty(shown);
}
