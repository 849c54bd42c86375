import { wholeArrangement, withColumnMoved } from './columns.ts';
import { startEdit } from './editing.ts';
import { type Cell, HEADER_ROW } from './grid.ts';
import type { Cx, Props } from './state.ts';
import type { TableSort, TableTreePlace } from './table-props.ts';

/** Sorts by a header, edits a cell or else opens its row. Says whether there was anything to do. */
export function activate(props: Props, cell: Cell, cx: Cx, addsKey = false): boolean {
  const { sort, onActivate } = props;
  if (cell.row !== HEADER_ROW) {
    if (startEdit(props, cell, cx)) return true;
    if (onActivate) cx.send(onActivate(cell.row));
    return onActivate !== undefined;
  }
  const { id, sortable = true } = cx.state.columns[cell.column] ?? {};
  if (!sort || !sortable || id === undefined) return false;
  const kept = addsKey && sort.multiple ? sort.value : sort.value.filter(({ column }) => column === id);
  cx.send(sort.onChange(nextSort(kept, id)));
  return true;
}

/** Takes a column through ascending, descending and unsorted, and leaves the other keys alone. */
function nextSort(keys: readonly TableSort[], column: string): TableSort[] {
  const index = keys.findIndex((key) => key.column === column);
  if (index < 0) return [...keys, { column, direction: 'ascending' }];
  return keys[index]?.direction === 'ascending'
    ? keys.with(index, { column, direction: 'descending' })
    : keys.toSpliced(index, 1);
}

export function moveColumn({ columns, arrangement }: Props, from: number, to: number, cx: Cx): void {
  const [moved, target] = [cx.state.columns[from], cx.state.columns[to]];
  if (arrangement && moved && target && from !== to)
    cx.send(arrangement.onChange(withColumnMoved(wholeArrangement(columns, arrangement.value), moved, target)));
}

export function placeAt(props: Props, index: number, cx: Cx): TableTreePlace | undefined {
  const row = cx.state.cache.shown(props, index);
  return row === undefined ? undefined : props.tree?.placeOf(row);
}

/** Opens or closes a row of a tree. Says whether it was the other way. */
export function toggle(props: Props, index: number, expanded: boolean, cx: Cx): boolean {
  if (!props.tree || placeAt(props, index, cx)?.expanded !== !expanded) return false;
  cx.send(props.tree.onToggle(cx.state.cache.shown(props, index), expanded));
  return true;
}

/** A row's parent. Of a source it may not have loaded, and then this is the furthest row towards it that has. */
export function parentOf(props: Props, index: number, cx: Cx): number {
  const level = placeAt(props, index, cx)?.level ?? 1;
  if (level <= 1) return index;
  for (let above = index - 1; above >= 0; above--) {
    const place = placeAt(props, above, cx);
    if (!place) return above + 1;
    if (place.level < level) return above;
  }
  return index;
}
