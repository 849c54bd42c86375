import { contains, EMPTY_RECT, type Point } from '../../../../shared/geometry.ts';
import type { SemanticNode } from '../../../../shared/semantics.ts';
import { eventPath } from '../../../input/deliver.ts';
import { hitTest } from '../../../input/hit-test.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import { keyOf } from '../../../semantics/semantic-tree.ts';

/** The frontmost semantic node at a point in the window, and then its ancestors. */
export function nodesAt(driver: HostRuntimeDriver, point: Point): SemanticNode[] {
  driver.publish();
  const { tree, semantics } = driver.runtime;
  const hit = hitTest(tree.root, point, (node) => node.published?.semantics !== undefined);
  const entry = eventPath(hit)
    .map((node) => semantics.get(keyOf(node)))
    .find(Boolean);
  const part = entry?.node.children.findLast(
    (key) => semantics.get(key)?.owner === entry.owner && contains(semantics.boundsOf(key) ?? EMPTY_RECT, point),
  );
  return semantics.path(part ?? entry?.node.key);
}
