import { type Rect, translate } from '../../shared/geometry.ts';
import type { SemanticNode, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import { equal } from '../equal.ts';
import type { Node } from '../view/node.ts';

interface Entry {
  node: SemanticNode;
  /** The retained node that published it. */
  readonly owner: Node;
}

/** One window's semantic nodes, and the changes that have not been committed yet. */
export class SemanticTree {
  readonly #entries = new Map<SemanticsNodeId, Entry>();
  readonly #parents = new Map<SemanticsNodeId, SemanticsNodeId>();
  readonly #active = new Set<SemanticsNodeId>();
  readonly #changed = new Map<SemanticsNodeId, SemanticNode>();
  /** Nodes that their parent has dropped. They are removed at the commit, unless another has taken them by then. */
  readonly #dropped: SemanticsNodeId[] = [];
  #focus: SemanticsNodeId | undefined;
  /** Advances only when the tree or the focus changes. */
  generation = 0;

  get(key: SemanticsNodeId): Readonly<Entry> | undefined {
    return this.#entries.get(key);
  }

  /** A node and its ancestors. */
  path(key: SemanticsNodeId | undefined): SemanticNode[] {
    const entry = key === undefined ? undefined : this.#entries.get(key);
    return entry ? [entry.node, ...this.path(this.#parents.get(entry.node.key))] : [];
  }

  /** Where the node that had the focus at the last commit is in the window. */
  focusBounds(): Rect | undefined {
    const [node, ...ancestors] = this.path(this.#focus);
    let child = node;
    return (
      node &&
      ancestors.reduce((rect, parent) => {
        const { x = 0, y = 0 } = parent.scroll?.offset ?? {};
        const scrolledBy = child?.sticky ? 0 : y;
        child = parent;
        return translate(rect, parent.bounds.x - x, parent.bounds.y - scrolledBy);
      }, node.bounds)
    );
  }

  put(node: SemanticNode, owner: Node, active: boolean): void {
    const { key } = node;
    if (active) this.#active.add(key);
    else this.#active.delete(key);

    const old = this.#entries.get(key)?.node;
    if (old && equal(old, node)) return;
    for (const child of old?.children ?? []) {
      if (this.#parents.get(child) !== key) continue;
      this.#parents.delete(child);
      this.#dropped.push(child);
    }
    for (const child of node.children) this.#parents.set(child, key);
    this.#entries.set(key, { node, owner });
    this.#changed.set(key, node);
  }

  /** Ends a generation. Returns nothing if it would be the same as the last. */
  commit(root: Node, focused: Node | undefined): SemanticsCommit | undefined {
    const removed: SemanticsNodeId[] = [];
    for (const key of this.#dropped.splice(0)) if (!this.#parents.has(key)) this.#remove(key, removed);

    const focus = focused && this.#focusWithin(focused);
    if (this.#changed.size === 0 && removed.length === 0 && focus === this.#focus) return undefined;
    const changed = [...this.#changed.values()];
    this.#changed.clear();
    this.#focus = focus;
    return { generation: ++this.generation, root: keyOf(root), changed, removed, focus };
  }

  #remove(key: SemanticsNodeId, removed: SemanticsNodeId[]): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    this.#parents.delete(key);
    this.#active.delete(key);
    removed.push(key);
    for (const child of entry.node.children) if (this.#parents.get(child) === key) this.#remove(child, removed);
  }

  #focusWithin(focused: Node): SemanticsNodeId | undefined {
    const active = [...this.#active].find((key) => {
      const path = this.#entries.get(key)?.owner.path();
      return path?.find((node) => node.behavior.focusable) === focused;
    });
    return active ?? (this.#entries.has(keyOf(focused)) ? keyOf(focused) : undefined);
  }
}

/** The key of the semantic node that a retained node publishes for itself. */
export function keyOf({ uid }: Pick<Node, 'uid'>): SemanticsNodeId {
  return String(uid);
}
