import { clamp, type Point } from '../../shared/geometry.ts';
import { scrollTo } from '../layout/scrolling.ts';
import { rectInWindow } from '../view/in-window.ts';
import type { Node } from '../view/node.ts';

/** Scrolling starts this far inside an edge, because the pointer cannot pass the edge of a window that fills the screen. */
const EDGE = 4;
const MAX_STEP = 80;

/** Scrolls the innermost container of a node that a point is beyond, faster the further it is. Says whether any moved. */
export function scrollTowards(node: Node, point: Point, edge = EDGE): boolean {
  for (let scroller: Node | undefined = node; scroller; scroller = scroller.container) {
    if (!scroller.scroll) continue;
    const { x, y, width, height } = rectInWindow(scroller);
    const { viewport } = scroller.scroll;
    const offset = {
      x: viewport.x + stepFor(point.x, x, width, edge),
      y: viewport.y + stepFor(point.y, y, height, edge),
    };
    if (scrollTo(scroller, offset)) return true;
  }
  return false;
}

function stepFor(at: number, start: number, length: number, edge: number): number {
  const inset = Math.min(edge, length / 4);
  const beyond = at - clamp(at, start + inset, start + length - inset);
  return Math.sign(beyond) * Math.min(MAX_STEP, 4 + Math.abs(beyond) / 2);
}
