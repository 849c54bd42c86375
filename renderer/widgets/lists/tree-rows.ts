import type { IconShape } from '../icon.ts';
import type { TextContent } from '../text/spans.ts';

/** One node of a tree. Nodes are immutable: a change makes a new node, and new ones above it. */
export interface TreeNode {
  /** Unique in the whole tree. */
  readonly key: string;
  readonly label: string;
  /** Drawn in place of the label, which stays what screen readers say and what typing and Find look for. */
  readonly spans?: TextContent;
  readonly icon?: IconShape;
  /** Shown at the end of its row, such as a count. */
  readonly detail?: string;
  readonly disabled?: boolean;
  /** Absent for a leaf. `unloaded` is a branch whose children the model does not have yet. */
  readonly children?: readonly TreeNode[] | 'unloaded';
}

/** A node that no collapsed branch hides. */
export interface TreeRow {
  readonly node: TreeNode;
  readonly parent: TreeRow | undefined;
  readonly siblings: readonly TreeNode[];
  /** Among the siblings, and among the rows. */
  readonly place: number;
  readonly index: number;
  /** 0 for a root. */
  readonly depth: number;
  readonly isOpen: boolean;
}

/** How much further in each level is. */
export const INDENT = 16;

const cache = new WeakMap<readonly TreeNode[], WeakMap<ReadonlySet<string>, readonly TreeRow[]>>();

/** The rows of a tree from top to bottom. They are worked out once for each pair of arguments. */
export function rowsOf(nodes: readonly TreeNode[], expanded: ReadonlySet<string>): readonly TreeRow[] {
  const rows = cache.get(nodes)?.get(expanded) ?? flatten(nodes, expanded);
  cache.set(nodes, (cache.get(nodes) ?? new WeakMap()).set(expanded, rows));
  return rows;
}

/** It keeps its own stack, since a tree may be deeper than that of the calls. */
function flatten(nodes: readonly TreeNode[], expanded: ReadonlySet<string>): TreeRow[] {
  const rows: TreeRow[] = [];
  const opened = new Set<string>();
  const levels: { siblings: readonly TreeNode[]; parent?: TreeRow; next: number }[] = [{ siblings: nodes, next: 0 }];
  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    const { siblings, parent } = level;
    const place = level.next++;
    const node = siblings[place];
    if (!node) {
      levels.pop();
      continue;
    }
    const { key, children } = node;
    const isOpen = children !== undefined && expanded.has(key);
    const row = { node, parent, siblings, place, index: rows.length, depth: levels.length - 1, isOpen };
    rows.push(row);
    if (!isOpen || children === 'unloaded') continue;
    // A tree that holds itself would otherwise never end.
    if (opened.has(key)) throw new Error(`Two nodes of a tree have the key "${key}". Each needs its own.`);
    opened.add(key);
    levels.push({ siblings: children, parent: row, next: 0 });
  }
  return rows;
}
