import { type Point, type Rect, translate } from '../shared/geometry.ts';
import type { SemanticNode, SemanticsCommit, SemanticsNodeId } from '../shared/semantics.ts';

/** A semantic node as a test sees it. */
export interface NodeSnapshot extends Omit<SemanticNode, 'children' | 'bounds'> {
  /** In the window, with scrolling taken into account. */
  readonly bounds: Rect;
  readonly focused: boolean;
  readonly children: readonly NodeSnapshot[];
}

/** Rebuilds a window's semantic tree from its commits alone, as the shadow does. */
export class SemanticMirror {
  readonly #nodes = new Map<SemanticsNodeId, SemanticNode>();
  /** The commit last applied. */
  last: SemanticsCommit | undefined;

  get size(): number {
    return this.#nodes.size;
  }

  apply(commit: SemanticsCommit): void {
    for (const key of commit.removed) this.#nodes.delete(key);
    for (const node of commit.changed) this.#nodes.set(node.key, node);
    this.last = commit;
  }

  snapshot(): NodeSnapshot {
    return this.#snapshot(this.#get(this.last?.root), { x: 0, y: 0 });
  }

  #snapshot(node: SemanticNode, origin: Point): NodeSnapshot {
    const bounds = translate(node.bounds, origin.x, origin.y);
    const offset = node.scroll?.offset ?? { x: 0, y: 0 };
    const children = node.children.map((key) => {
      const child = this.#get(key);
      return this.#snapshot(child, { x: bounds.x - offset.x, y: bounds.y - (child.sticky ? 0 : offset.y) });
    });
    return { ...node, bounds, focused: node.key === this.last?.focus, children };
  }

  #get(key: SemanticsNodeId | undefined): SemanticNode {
    const node = key === undefined ? undefined : this.#nodes.get(key);
    if (!node) throw new Error(`The semantic tree refers to node ${key}, which no commit has sent.`);
    return node;
  }
}

/** A node and all its descendants, in reading order. */
export function descendants(node: NodeSnapshot): NodeSnapshot[] {
  return [node, ...node.children.flatMap(descendants)];
}
