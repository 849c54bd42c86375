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
    return nodes.slice(next).concat(nodes.slice(0, next));
  }

  /** Reorders nodes that are in tree order: those after this point, and then those before it, the nearest first. */
  outwards(nodes: readonly Node[]): Node[] {
    const anchor = this.#anchor();
    const next = nodes.findIndex((node) => node === anchor) + 1;
    return nodes.slice(next).concat(nodes.slice(0, next).reverse());
  }

  /**
   * If the node went with an item of a keyed list: what takes the focus in the next item that is left, or else in the
   * one before. Of several controls in an item, it is the one in the same place.
   */
  neighbour(): Node | undefined {
    const { node: item, siblings = [] } = this.#trail.findLast(({ node }) => !node.mounted) ?? {};
    if (!item || !isKeyed(item)) return undefined;
    const index = siblings.indexOf(item);
    const place = focusablesIn(item).indexOf(this.node);
    for (const other of [...siblings.slice(index + 1), ...siblings.slice(0, index).reverse()]) {
      const controls = other.mounted && isKeyed(other) && other.widget === item.widget ? focusablesIn(other) : [];
      if (controls.length > 0) return controls[place] ?? controls[0];
    }
    return undefined;
  }

  /** The node itself, or else the last one before it that is still in the tree. */
  #anchor(): Node | undefined {
    for (const { node, siblings } of this.#trail) {
      if (node.mounted && !node.isHidden) return node;
      const before = siblings.slice(0, siblings.indexOf(node)).findLast((each) => each.mounted && !each.isHidden);
      if (before) return before.walk().at(-1);
    }
    return undefined;
  }
}

function isKeyed({ slot }: Node): boolean {
  return typeof slot === 'string';
}

export function focusablesIn(within: Node | undefined): Node[] {
  return within?.walk().filter((node) => node.behavior.focusable) ?? [];
}
