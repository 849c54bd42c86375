import { EMPTY_RECT, type Rect, sameRect } from '../../shared/geometry.ts';
import { Input, type Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { mirror } from './mirror.ts';
import { offsetInWindow } from './scrolling.ts';

/** Tells the overlays that stand beside their parents where those are, after layout or scrolling. Says whether any has moved. */
export function followAnchors({ overlays }: Tree): boolean {
  let hasMoved = false;
  for (const overlay of overlays) {
    if (!(overlay.reads & Input.anchor)) continue;
    const { context } = overlay;
    const anchor = anchorOf(overlay);
    if (context.lastAnchor && sameRect(anchor, context.lastAnchor)) continue;
    context.lastAnchor = anchor;
    overlay.notify(Input.anchor);
    hasMoved = true;
  }
  return hasMoved;
}

/** Where the view that an overlay stands beside is in the window, in the overlay's own terms. */
export function anchorOf({ parent, behavior, isMirrored, tree }: Node): Rect {
  const beside = behavior.besideSibling ? parent?.children[0] : parent;
  const { x, y } = beside ? offsetInWindow(beside) : EMPTY_RECT;
  const rect = { ...(beside?.bounds ?? EMPTY_RECT), x, y };
  return isMirrored ? mirror(rect, tree.metrics.width) : rect;
}
