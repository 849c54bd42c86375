import { EMPTY_RECT, sameRect } from '../../shared/geometry.ts';
import { Input } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { mirror } from './mirror.ts';
import { offsetInWindow } from './scrolling.ts';

/** Tells the overlays that stand beside their parents where those are, after layout or scrolling. Says whether any has moved. */
export function followAnchors({ overlays, metrics }: Tree): boolean {
  let hasMoved = false;
  for (const overlay of overlays) {
    const { parent, context } = overlay;
    if (!(overlay.reads & Input.anchor)) continue;
    const { x, y } = parent ? offsetInWindow(parent) : EMPTY_RECT;
    const rect = { ...(parent?.bounds ?? EMPTY_RECT), x, y };
    const anchor = overlay.isMirrored ? mirror(rect, metrics.width) : rect;
    if (sameRect(anchor, context.lastAnchor)) continue;
    context.lastAnchor = anchor;
    overlay.notify(Input.anchor);
    hasMoved = true;
  }
  return hasMoved;
}
