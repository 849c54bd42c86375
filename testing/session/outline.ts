import { descendants, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import { word } from './quote.ts';

/** A node that gets a line of its own. */
export interface Item {
  readonly node: NodeSnapshot;
  /** `#id`, or `@ref` if no id singles it out. */
  readonly address: string;
  /** The cells of a row that fits on one line. */
  readonly cells: readonly NodeSnapshot[];
  readonly children: readonly Item[];
}

/** A longer id costs more tokens than it is worth, and a ref does as well. */
const MAX_ID_LENGTH = 200;

/** Gives each node of a tree the address by which a request can name it. */
export function addressesIn(root: NodeSnapshot): (node: Pick<NodeSnapshot, 'id' | 'key'>) => string {
  const counts = new Map<string | undefined, number>();
  for (const { id } of descendants(root)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return ({ id, key }) => (id && counts.get(id) === 1 && id.length <= MAX_ID_LENGTH ? `#${word(id)}` : `@${word(key)}`);
}

/** What is worth a line in a window, or at and below one of its nodes. */
export function outline(root: NodeSnapshot, from?: NodeSnapshot): Item[] {
  const addressOf = addressesIn(root);
  const itemsOf = (node: NodeSnapshot): Item[] => {
    const isOneLine = node !== from && node.role === 'row' && cellsOf(node).every(isPlainCell);
    const children = isOneLine ? [] : shownChildren(node).flatMap(itemsOf);
    if (node !== from && isWrapper(node)) return children;
    return [{ node, address: addressOf(node), cells: isOneLine ? cellsOf(node) : [], children }];
  };
  return itemsOf(from ?? root);
}

/** Items and all within them, in reading order. */
export function flatten(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...flatten(item.children)]);
}

/** Whether a node is a row of column titles. */
export function isHeaderRow(node: NodeSnapshot): boolean {
  return cellsOf(node).some(({ role }) => role === 'columnheader');
}

/** A row's pinned cells have a container of their own. */
export function cellsOf({ children }: NodeSnapshot): NodeSnapshot[] {
  return children.flatMap((child) => (child.stickyStart ? child.children : child));
}

function shownChildren({ children, name, rowCount }: NodeSnapshot): NodeSnapshot[] {
  return children.filter((child) => {
    // A virtual collection keeps a margin of rows ready, of which the user sees nothing.
    if (rowCount !== undefined && child.rowIndex !== undefined)
      return child.visible || descendants(child).some(({ focused }) => focused);
    return !(child.role === 'text' && isInert(child) && child.id === undefined && child.name === name);
  });
}

function isPlainCell(node: NodeSnapshot): boolean {
  return ['gridcell', 'columnheader', 'rowheader'].includes(node.role) && node.children.length === 0;
}

/** Nothing can be done with it, or within it. */
export function isInert({ actions, children }: NodeSnapshot): boolean {
  return actions.length === 0 && children.length === 0;
}

function isWrapper(node: NodeSnapshot): boolean {
  const { role, id, name, value, description, actions, modal, busy, scroll, bounds } = node;
  const overflows = scroll && (scroll.extent.width > bounds.width || scroll.extent.height > bounds.height);
  const saysNothing = !(id ?? (name || value || description || modal || busy || overflows));
  return (role === 'generic' || role === 'text') && saysNothing && actions.every((type) => type === 'scroll');
}
