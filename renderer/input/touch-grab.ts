import type { Point } from '../../shared/geometry.ts';
import type { Tree } from '../view/tree.ts';
import type { TouchDrag } from '../view/widget.ts';
import { pathInPlace } from './deliver.ts';
import { pointIn } from './drag.ts';
import { hitTest } from './hit-test.ts';

/** What a finger would drag, and the point of the window to press it at. */
export interface TouchGrab {
  readonly drag: TouchDrag;
  readonly at: Point;
}

/** A finger is wider than a splitter, so one this far to the side counts. The steps are finer than any handle. */
const NEARBY = [-6, 6, -12, 12];

/** What a finger that lands on a point could drag. */
export function touchGrabAt(tree: Tree, { x, y }: Point): TouchGrab | undefined {
  const grabAt = (at: Point): TouchGrab | undefined => {
    for (const node of pathInPlace(hitTest(tree.root, at))) {
      const drag = tree.guard(() => node.widget.touchDrag?.(node.props, node.context, pointIn(node, at)), undefined);
      if (drag) return { drag, at };
    }
    return undefined;
  };
  const beside = (at: Point, drag: TouchDrag): TouchGrab[] => {
    const grab = grabAt(at);
    return grab?.drag === drag ? [grab] : [];
  };
  return (
    grabAt({ x, y }) ??
    NEARBY.flatMap((by) => [...beside({ x: x + by, y }, 'horizontal'), ...beside({ x, y: y + by }, 'vertical')])[0]
  );
}
