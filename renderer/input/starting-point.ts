import type { Node } from '../view/node.ts';

/** A node's place in tree order, from which Tab goes on even after the node has been removed or disabled. */
export class StartingPoint {
  readonly node: Node;
  /** The node and each ancestor, with the siblings that it had when the node was last in the tree. */
  #trail: readonly { readonly node: Node; readonly siblings: readonly Node[] }[] = [];

  constructor(node: Node) {
    this.node = node;
    this.refresh();
  }

  /** Follows a build, which may have moved the node. */
  refresh(): void {
    if (this.node.mounted)
      this.#trail = this.node.path().map((node) => ({ node, siblings: node.parent?.children ?? [] }));
  }

  /** Reorders nodes that are in tree order to begin just after this point, and wrap around to it. */
  rotate(nodes: readonly Node[]): Node[] {
    const anchor = this.#anchor();
    const next = nodes.findIndex((node) => node === anchor) + 1;
    return [...nodes.slice(next), ...nodes.slice(0, next)];
  }

  /** The node itself, or else the last one before it that is still in the tree. */
  #anchor(): Node | undefined {
    for (const { node, siblings } of this.#trail) {
      if (node.mounted) return node;
      const before = siblings.slice(0, siblings.indexOf(node)).findLast(({ mounted }) => mounted);
      if (before) return [...before.walk()].at(-1);
    }
    return undefined;
  }
}
