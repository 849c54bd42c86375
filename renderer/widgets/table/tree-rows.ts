import type { TableTreePlace } from './table-props.ts';

/** An item of a tree, as a row of a table. */
export interface TableTreeRow<Item> extends TableTreePlace {
  readonly item: Item;
}

/** The rows that a tree shows, each after its parent. `childrenOf` gives nothing for an item that can have no children. */
export function tableTreeRows<Item>(
  roots: readonly Item[],
  childrenOf: (item: Item) => readonly Item[] | undefined,
  isExpanded: (item: Item) => boolean,
): TableTreeRow<Item>[] {
  const rows: TableTreeRow<Item>[] = [];
  const add = (items: readonly Item[], level: number): void =>
    items.forEach((item, index) => {
      const children = childrenOf(item);
      const expanded = children && isExpanded(item);
      rows.push({ item, level, expanded, position: index + 1, setSize: items.length });
      if (children && expanded) add(children, level + 1);
    });
  add(roots, 1);
  return rows;
}
