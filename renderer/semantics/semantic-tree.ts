import { type Rect, stuckX, translate } from '../../shared/geometry.ts';
import type { PointerTargets, SemanticNode, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import { equal } from '../../shared/equal.ts';
import type { Node } from '../view/node.ts';
import { MultiMap } from '../../shared/multi-map.ts';
import { Relations } from './relations.ts';

interface Entry {
  /** As the semantics pass wrote it. */
  readonly node: SemanticNode;
  /** As last committed, with the relations that point at it. */
  committed: SemanticNode | undefined;
  /** The retained node that published it. */
  readonly owner: Node;
}

/** One window's semantic nodes, and the changes that have not been committed yet. */
export class SemanticTree {
  readonly #entries = new Map<SemanticsNodeId, Entry>();
  readonly #parents = new Map<SemanticsNodeId, SemanticsNodeId>();
  readonly #active = new Set<SemanticsNodeId>();
  /** The nodes that have a focus handle, by that handle. */
  readonly #handles = new MultiMap();
  readonly #relations = new Relations((key) => this.#entries.get(key)?.node);
  readonly #changed = new Set<SemanticsNodeId>();
  /** Nodes that their parent has dropped. They are removed at the commit, unless another has taken them by then. */
  readonly #dropped: SemanticsNodeId[] = [];
  #head: Omit<SemanticsCommit, 'changed' | 'removed'>;

  constructor(generation: number) {
    this.#head = { generation, root: '', focus: undefined };
  }

  /** Advances only when the tree changes. */
  get generation(): number {
    return this.#head.generation;
  }

  get focus(): SemanticsNodeId | undefined {
    return this.#head.focus;
  }

  get(key: SemanticsNodeId): Readonly<Entry> | undefined {
    return this.#entries.get(key);
  }

  withId(id: string): readonly SemanticsNodeId[] {
    return [...this.#relations.ids.get(id)];
  }

  /** A node and its ancestors. */
  path(key: SemanticsNodeId | undefined): SemanticNode[] {
    const entry = key === undefined ? undefined : this.#entries.get(key);
    return entry ? [entry.node, ...this.path(this.#parents.get(entry.node.key))] : [];
  }

  /** Where a node is in the window. */
  boundsOf(key: SemanticsNodeId | undefined): Rect | undefined {
    const [node, ...ancestors] = this.path(key);
    let child = node;
    return (
      node &&
      ancestors.reduce((rect, parent, depth) => {
        const { x = 0, y = 0 } = parent.scroll?.offset ?? {};
        const outer = ancestors[depth + 1];
        const viewport = outer?.scroll && { ...outer.bounds, ...outer.scroll.offset };
        const stuckBy = child?.stickyStart && viewport ? stuckX(child.bounds, viewport) - child.bounds.x : 0;
        const scrolledBy = child?.sticky ? 0 : y;
        child = parent;
        return translate(rect, parent.bounds.x - x + stuckBy, parent.bounds.y - scrolledBy);
      }, node.bounds)
    );
  }

  put(node: SemanticNode, owner: Node, active: boolean): void {
    const { key } = node;
    if (active) this.#active.add(key);
    else this.#active.delete(key);

    const entry = this.#entries.get(key);
    const old = entry?.node;
    if (old && equal(old, node)) return;
    if (!equal(old?.children, node.children, 1)) this.#adopt(key, old?.children ?? [], node.children);
    this.#entries.set(key, { node, owner, committed: entry?.committed });
    this.#index(old, node);
    this.#changed.add(key);
  }

  /** Ends a generation. Returns nothing if it would be the same as the last. */
  commit(root: Node, focused: Node | undefined, pointer: PointerTargets | undefined): SemanticsCommit | undefined {
    const removed: SemanticsNodeId[] = [];
    for (const key of this.#dropped.splice(0)) if (!this.#parents.has(key)) this.#remove(key, removed);

    const changed: SemanticNode[] = [];
    for (const key of this.#changed) this.#resolve(key, changed, true);
    this.#changed.clear();
    for (const key of this.#relations.takeAffected()) this.#resolve(key, changed, false);

    const focus = focused && this.#focusWithin(focused);
    // Arming and disarming change nothing in the tree.
    const hasPointerMoved = pointer && this.#head.pointer && !equal(pointer, this.#head.pointer);
    const isSame = changed.length === 0 && removed.length === 0 && focus === this.focus && !hasPointerMoved;
    this.#head = { generation: this.generation + (isSame ? 0 : 1), root: keyOf(root), focus, pointer };
    return isSame ? undefined : { ...this.#head, changed, removed };
  }

  /** The last generation, as one commit that needs none before it. */
  whole(): SemanticsCommit {
    return {
      ...this.#head,
      changed: [...this.#entries.values()].flatMap((entry) => entry.committed ?? []),
      removed: [],
    };
  }

  #adopt(parent: SemanticsNodeId, before: readonly SemanticsNodeId[], children: readonly SemanticsNodeId[]): void {
    for (const child of before) {
      if (this.#parents.get(child) !== parent) continue;
      this.#parents.delete(child);
      this.#dropped.push(child);
    }
    for (const child of children) this.#parents.set(child, parent);
  }

  #resolve(key: SemanticsNodeId, changed: SemanticNode[], hasChanged: boolean): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    const relations = this.#relations.resolve(entry.node);
    const node = relations ? { ...entry.node, ...relations } : entry.node;
    if (hasChanged || !equal(node, entry.committed)) changed.push((entry.committed = node));
  }

  #index(old: SemanticNode | undefined, node: SemanticNode | undefined): void {
    this.#relations.replace(old, node);
    if (old?.focusHandle !== undefined) this.#handles.delete(old.focusHandle, old.key);
    if (node?.focusHandle !== undefined) this.#handles.add(node.focusHandle, node.key);
  }

  #remove(key: SemanticsNodeId, removed: SemanticsNodeId[]): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    this.#parents.delete(key);
    this.#active.delete(key);
    this.#index(entry.node, undefined);
    removed.push(key);
    for (const child of entry.node.children) if (this.#parents.get(child) === key) this.#remove(child, removed);
  }

  #focusWithin(focused: Node): SemanticsNodeId | undefined {
    const active = [...this.#active].find((key) => {
      const path = this.#entries.get(key)?.owner.path();
      return path?.find((node) => node.behavior.focusable) === focused;
    });
    // A text control's own element must have the focus, or nothing could be typed.
    const holder = focused.behavior.takesText ? undefined : this.#handles.get(focused.id)[0];
    return holder ?? active ?? (this.#entries.has(keyOf(focused)) ? keyOf(focused) : undefined);
  }
}

/** The key of the semantic node that a retained node publishes for itself. */
export function keyOf({ uid }: Pick<Node, 'uid'>): SemanticsNodeId {
  return String(uid);
}
