import { MultiMap } from '../multi-map.ts';
import { contains, EMPTY_RECT, intersection, overlaps, type Point, type Rect, stuckX, translate } from '../geometry.ts';
import type { Role, SemanticNode, SemanticsAction, SemanticsCommit, SemanticsNodeId } from '../semantics.ts';
import type { NodeSnapshot } from './snapshot.ts';

/** Roles that take their name from what is inside them. */
const NAMED_BY_CONTENT: ReadonlySet<Role> = new Set([
  'button',
  'checkbox',
  'columnheader',
  'gridcell',
  'heading',
  'link',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
  'option',
  'radio',
  'rowheader',
  'switch',
  'tab',
  'tooltip',
  'treeitem',
]);

/** What a node's snapshot takes from its ancestors. */
interface Place {
  /** The bounds of the nearest ancestor that scrolls. */
  readonly viewport?: Rect;
  readonly parent: SemanticNode | undefined;
  readonly origin: Rect;
  readonly clip: Rect | undefined;
  readonly disabled: boolean;
}

const TOP: Place = { parent: undefined, origin: EMPTY_RECT, clip: undefined, disabled: false };

/** A window's semantic tree, rebuilt from its commits alone, as the shadow does. */
export class TreeState {
  readonly #nodes: Map<SemanticsNodeId, SemanticNode>;
  readonly #parents = new Map<SemanticsNodeId, SemanticsNodeId>();
  readonly #keysById = new MultiMap();
  #head: SemanticsCommit;

  /** From a commit that holds the whole tree. */
  constructor(whole: SemanticsCommit) {
    this.#nodes = new Map();
    this.#head = whole;
    this.apply(whole);
  }

  get generation(): number {
    return this.#head.generation;
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** Applies a commit, and returns the one that takes it back. */
  apply(commit: SemanticsCommit): SemanticsCommit {
    const keys = [...commit.removed, ...commit.changed.map(({ key }) => key)];
    const undo = {
      ...this.#head,
      changed: keys.flatMap((key) => this.#nodes.get(key) ?? []),
      removed: keys.filter((key) => !this.#nodes.has(key)),
    };
    for (const key of commit.removed) {
      this.#reindex(key, undefined);
      this.#nodes.delete(key);
      this.#parents.delete(key);
    }
    for (const node of commit.changed) {
      this.#reindex(node.key, node.id);
      this.#nodes.set(node.key, node);
      for (const child of node.children) this.#parents.set(child, node.key);
    }
    this.#head = commit;
    return undo;
  }

  clone(): TreeState {
    return new TreeState({ ...this.#head, changed: [...this.#nodes.values()], removed: [] });
  }

  root(): NodeSnapshot {
    return this.#snapshot(this.#get(this.#head.root), TOP);
  }

  /** The nodes with this id, without the cost of the rest of the tree. */
  withId(id: string): NodeSnapshot[] {
    return this.#keysById.get(id).map((key) => this.#snapshotOf(key));
  }

  focused(): NodeSnapshot | undefined {
    return this.#head.focus === undefined ? undefined : this.#snapshotOf(this.#head.focus);
  }

  /** A point at which a pointer hits a node: its centre if that shows, or with `anywhere` the centre of what does. */
  reach(key: SemanticsNodeId, anywhere?: 'anywhere'): Point | undefined {
    const node = this.#nodes.get(key);
    if (!node) return undefined;
    const place = this.#placeOf(node);
    const bounds = boundsIn(node, place);
    const shown = intersection(bounds, this.#clipOf(node, place));
    const centre = centreOf(anywhere ? shown : bounds);
    return contains(shown, centre) ? centre : undefined;
  }

  /** Files a node under the id that it is about to have. */
  #reindex(key: SemanticsNodeId, id: string | undefined): void {
    const old = this.#nodes.get(key)?.id;
    if (old === id) return;
    if (old !== undefined) this.#keysById.delete(old, key);
    if (id !== undefined) this.#keysById.add(id, key);
  }

  #snapshotOf(key: SemanticsNodeId): NodeSnapshot {
    const node = this.#get(key);
    return this.#snapshot(node, this.#placeOf(node));
  }

  /** The part of the window that a node can show in. */
  #clipOf(node: SemanticNode, place: Place): Rect {
    const { clip = boundsIn(node, place), parent, origin } = place;
    const first = parent && !node.stickyStart ? this.#get(parent.children[0] ?? node.key) : undefined;
    if (first?.stickyStart) {
      const { x, width } = boundsIn(first, place);
      return intersection(clip, { ...clip, x: first.bounds.x > 0 ? x - clip.width : x + width });
    }
    const header = parent?.scroll && !node.sticky ? this.#get(parent.children[0] ?? node.key) : undefined;
    return header?.sticky ? intersection(clip, { ...clip, y: origin.y + header.bounds.height }) : clip;
  }

  #within(node: SemanticNode, place: Place): Place {
    const bounds = boundsIn(node, place);
    const clips = !place.parent || node.scroll !== undefined || node.clip !== undefined;
    const outer = this.#clipOf(node, place);
    const disabled = place.disabled || node.disabled === true;
    const viewport = node.scroll ? bounds : place.viewport;
    return { parent: node, origin: bounds, clip: clips ? intersection(outer, bounds) : outer, disabled, viewport };
  }

  #placeOf({ key }: SemanticNode): Place {
    const parentKey = this.#parents.get(key);
    if (parentKey === undefined) return TOP;
    const parent = this.#get(parentKey);
    return this.#within(parent, this.#placeOf(parent));
  }

  #snapshot(node: SemanticNode, place: Place): NodeSnapshot {
    const { focus, pointer } = this.#head;
    const inner = this.#within(node, place);
    const bounds = inner.origin;
    return {
      ...node,
      parent: place.parent?.key,
      name: nameOf(node, (key) => this.#get(key)),
      bounds,
      visible: overlaps(bounds, this.#clipOf(node, place)),
      focused: node.key === focus,
      disabled: inner.disabled,
      selected: node.selected ?? false,
      hovered: pointer?.hovered.includes(node.key) ?? false,
      pressed: node.key === pointer?.pressed,
      actions: actionsOf(node),
      children: node.children.map((key) => this.#snapshot(this.#get(key), inner)),
    };
  }

  #get(key: SemanticsNodeId): SemanticNode {
    const node = this.#nodes.get(key);
    if (!node) throw new Error(`The semantic tree refers to node ${key}, which no commit has sent.`);
    return node;
  }
}

/** What a screen reader calls a committed node. `get` gives the nodes that label it, and those within. */
export function nameOf(node: SemanticNode, get: (key: SemanticsNodeId) => SemanticNode | undefined): string {
  const contentOf = ({ label, text, children = [] }: Partial<SemanticNode> = {}): string =>
    label ??
    text ??
    children
      .map((key) => contentOf(get(key)))
      .filter(Boolean)
      .join(' ');
  if (node.labelledBy) return node.labelledBy.map((key) => contentOf(get(key))).join(' ');
  return NAMED_BY_CONTENT.has(node.role) ? contentOf(node) : (node.label ?? node.text ?? '');
}

function boundsIn({ bounds, sticky, stickyStart }: SemanticNode, { parent, origin, viewport }: Place): Rect {
  const { x, y } = parent?.scroll?.offset ?? EMPTY_RECT;
  const placed = translate(bounds, origin.x - x, origin.y - (sticky ? 0 : y));
  return stickyStart && viewport ? { ...placed, x: stuckX(placed, viewport) } : placed;
}

function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function actionsOf({ actions = [], focusable, scroll, hasMenu }: SemanticNode): SemanticsAction['type'][] {
  const all: SemanticsAction['type'][] = [...actions];
  if (focusable) all.push('focus');
  if (scroll) all.push('scroll');
  if (hasMenu) all.push('show-menu');
  return all;
}
