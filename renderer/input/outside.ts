import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { deliver } from './deliver.ts';

/** Tells each overlay that a press or the focus has gone to a node outside it, the frontmost first. Says whether one has closed. */
export function reportOutside({ overlays }: Tree, target: Node | undefined, cause: 'press' | 'focus'): boolean {
  let hasClosed = false;
  for (const overlay of overlays.toReversed()) {
    if (target?.isWithin(overlay)) continue;
    const isInParent = !!overlay.parent && !!target?.isWithin(overlay.parent);
    if (deliver(overlay, { type: 'outside', cause, isInParent })) hasClosed = true;
  }
  return hasClosed;
}
