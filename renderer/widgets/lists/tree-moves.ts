import type { Strings } from '../../theme/strings.ts';
import type { ItemKey } from '../behavior/selection.ts';
import type { Landing, Moves } from './list-props.ts';
import { ROW_PADDING } from './list-row.ts';
import { landBeside, landPast, type Reorder, reorder, type Siblings } from './reorder.ts';
import { INDENT, type TreeNode, type TreeRow } from './tree-rows.ts';

/** A proposal to move nodes, with all that is in them. None of `keys` is inside another, or holds `parent`. */
export interface TreeMove extends Reorder<string> {
  /** Absent for the top level. */
  readonly parent: string | undefined;
}

/** The tree as a move would have it. If the parent is not a loaded branch outside the moved nodes, nothing moves. */
export function moveNodes(nodes: readonly TreeNode[], move: TreeMove): readonly TreeNode[] {
  const keys = new Set(move.keys);
  const taken: TreeNode[] = [];
  const rest = rewrite(nodes, undefined, (siblings) => {
    if (!siblings.some(({ key }) => keys.has(key))) return siblings;
    for (const node of siblings) if (keys.has(node.key)) taken.push(node);
    return siblings.filter(({ key }) => !keys.has(key));
  });
  const order = new Map(move.keys.map((key, index) => [key, index]));
  taken.sort((a, b) => (order.get(a.key) ?? 0) - (order.get(b.key) ?? 0));
  const moved = rewrite(rest, undefined, (siblings, parent) =>
    parent === move.parent ? reorder([...siblings, ...taken], move, ({ key }) => key) : siblings,
  );
  return moved === rest ? nodes : moved;
}

/** Changes each list of siblings, and keeps every branch in which nothing has changed. */
function rewrite(
  nodes: readonly TreeNode[],
  parent: string | undefined,
  change: (siblings: readonly TreeNode[], parent: string | undefined) => readonly TreeNode[],
): readonly TreeNode[] {
  const changed = change(nodes, parent);
  const next = changed.map((node) => {
    const children = typeof node.children === 'object' ? rewrite(node.children, node.key, change) : node.children;
    return children === node.children ? node : { ...node, children };
  });
  return next.every((node, index) => node === changed[index]) ? changed : next;
}

/** Where dragging and Alt with an arrow take nodes. `open` gives the messages that expand a branch. */
export function treeMoves(
  rows: readonly TreeRow[],
  onMove: (move: TreeMove) => unknown,
  open: (node: TreeNode) => readonly unknown[],
): Moves {
  const isMoving = (row: TreeRow | undefined, keys: ReadonlySet<ItemKey>): boolean => {
    for (let at = row; at; at = at.parent) if (keys.has(at.node.key)) return true;
    return false;
  };
  const propose = (parent: TreeNode | undefined, { keys, before }: Reorder<ItemKey>): unknown => {
    const all = new Set(keys);
    const outermost =
      all.size > 1 ? rows.filter((row) => all.has(row.node.key) && !isMoving(row.parent, all)) : undefined;
    return onMove({
      keys: outermost?.map(({ node }) => node.key) ?? keys.map(String),
      parent: parent?.key,
      before: before?.toString(),
    });
  };
  const around = ({ siblings, parent }: TreeRow): Siblings<TreeNode> => ({
    items: siblings,
    itemKey: ({ key }) => key,
    itemText: ({ label }) => label,
    propose: (move) => propose(parent?.node, move),
  });
  const into = (node: TreeNode | undefined, keys: ReadonlySet<ItemKey>, strings: Strings): Landing | undefined =>
    typeof node?.children === 'object' && !node.disabled && !keys.has(node.key)
      ? {
          label: strings.placeIn(node.label),
          messages: () => [propose(node, { keys: [...keys], before: undefined }), ...open(node)],
        }
      : undefined;
  const beside = (row: TreeRow, keys: ReadonlySet<ItemKey>, edge: 'before' | 'after', strings: Strings) =>
    isMoving(row.parent, keys) || row.parent?.node.disabled
      ? undefined
      : landBeside(around(row), keys, row.place, edge, strings);

  return {
    at(keys, index, share, strings) {
      let row = rows[index];
      if (!row) return undefined;
      const inside = share > 0.25 && share < 0.75 && !isMoving(row, keys) ? into(row.node, keys, strings) : undefined;
      if (inside) return { ...inside, mark: { index, edge: 'in' } };
      const edge = share < 0.5 ? 'before' : 'after';
      // Below an open branch is the place before its first child, and below all rows the end of the top level.
      const first = edge === 'after' && rows[index + 1]?.parent === row ? rows[index + 1] : undefined;
      if (share > 1) while (row.parent) row = row.parent;
      const landing = beside(first ?? row, keys, first ? 'before' : edge, strings);
      return landing && { ...landing, mark: { index, edge, indent: ROW_PADDING + (first ?? row).depth * INDENT } };
    },
    byKey(keys, index, key, strings) {
      let row = rows[index];
      while (row?.parent && isMoving(row.parent, keys)) row = row.parent;
      if (!row) return undefined;
      const { parent, siblings, place } = row;
      if (key === 'ArrowLeft') return parent && beside(parent, keys, 'after', strings);
      if (key !== 'ArrowRight') return landPast(around(row), keys, place, key === 'ArrowUp', strings);
      return into(
        siblings.findLast((node, at) => at < place && !keys.has(node.key)),
        keys,
        strings,
      );
    },
  };
}
