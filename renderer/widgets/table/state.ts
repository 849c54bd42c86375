import { equal } from '../../../shared/equal.ts';
import { clamp, type Point } from '../../../shared/geometry.ts';
import type { EventContext } from '../../view/widget.ts';
import { placeColumns } from './columns.ts';
import { type Cell, HEADER_ROW, type PlacedColumn } from './grid.ts';
import { followRows, haveRowsChanged, indexOfKey, offsetFollowing, RowCache } from './rows.ts';
import type { TableProps } from './table-props.ts';

export type Props = TableProps<unknown, unknown>;

export type Cx = EventContext<State>;

/** A cell that is being edited. It belongs to its record and its column, wherever they move. */
export interface Edit {
  readonly row: unknown;
  readonly index: number;
  readonly column: PlacedColumn;
  readonly draft: string;
  readonly problem?: string;
}

export interface State {
  readonly columns: readonly PlacedColumn[];
  readonly cache: RowCache;
  /** The model's selection, as indexes. */
  readonly selected: { readonly value?: number; readonly anchor?: number };
  /** The cursor's column. Its row is the header or else the selected row. */
  readonly column: number;
  /** The other side of a range of cells. */
  readonly anchorColumn?: number;
  readonly inHeader: boolean;
  /** The cursor's row while nothing is selected. */
  readonly restingRow: number;
  /** The cursor's last move. The cell that it left keeps the focus until the new row has loaded. */
  readonly move?: { readonly from: Cell; readonly toRow: number };
  readonly keepPlace?: (y: number) => number;
  /** The press under way: where it began, where it is, and for a header that has been dragged the column that it is over. */
  readonly drag?: {
    readonly cell: Cell;
    readonly start: Point;
    readonly at: Point;
    readonly isBeyond?: boolean;
    readonly over?: number;
  };
  readonly edit?: Edit;
  /** The cursor's column has its menu open. */
  readonly hasMenu?: boolean;
  /** Why the last thing that the user asked for was not done. */
  readonly notice?: string;
}

/** A rectangle of cells, with its edges. */
export interface Range {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export function change(cx: Cx, changes: Partial<State>): void {
  cx.setState({ ...cx.state, ...changes });
}

export function rowCount({ rows }: Props): number {
  return 'count' in rows ? rows.count : rows.length;
}

export function cursorOf(props: Props, { columns, column, inHeader, restingRow, selected }: State): Cell {
  return {
    row: inHeader ? HEADER_ROW : Math.min(Math.max(0, selected.value ?? restingRow), rowCount(props) - 1),
    column: clamp(column, 0, columns.length - 1),
  };
}

/** The selected cells, or else the cursor's. There are none while the cursor is in the header. */
export function rangeOf(props: Props, state: State): Range | undefined {
  const { row, column } = cursorOf(props, state);
  if (row === HEADER_ROW || state.columns.length === 0) return undefined;
  const anchor = clamp(state.selected.anchor ?? row, 0, rowCount(props) - 1);
  const other = state.selected.value === undefined ? column : (state.anchorColumn ?? column);
  return {
    top: Math.min(row, anchor),
    bottom: Math.max(row, anchor),
    left: Math.min(column, other),
    right: Math.max(column, other),
  };
}

export function isSelected({ selected: { value, anchor = value } }: State, row: number): boolean {
  return (
    value !== undefined && anchor !== undefined && row >= Math.min(value, anchor) && row <= Math.max(value, anchor)
  );
}

export function nextState(props: Props, previous?: { readonly props: Props; readonly state: State }): State {
  const { arrangement } = props;
  const selected = selectedIn(props, previous?.state.selected);
  if (!previous) {
    const columns = placeColumns(props.columns, arrangement?.value);
    const column = columns.find(({ rowHeader }) => !rowHeader)?.index ?? 0;
    return { columns, cache: new RowCache(), selected, column, inHeader: false, restingRow: 0 };
  }
  const { state, props: before } = previous;
  const hasSameColumns =
    equal(props.columns, before.columns, 2) && equal(arrangement?.value, before.arrangement?.value);
  return {
    ...state,
    selected,
    restingRow: restingRowAfter(before, props, state),
    ...(!hasSameColumns && withColumns(state, placeColumns(props.columns, arrangement?.value))),
    ...(haveRowsChanged(before, props) && withRows(before, props, state)),
  };
}

function selectedIn(props: Props, near: State['selected'] = {}): State['selected'] {
  const { selection, rows, id } = props;
  if (selection.by !== 'key') return { value: selection.value, anchor: selection.anchor };
  if ('count' in rows) throw new Error(`The table "${id}" reads a source, so it must select by index and not by key.`);
  const value = indexOfKey(props, selection.value, near.value);
  return { value, anchor: value === undefined ? undefined : indexOfKey(props, selection.anchor, near.anchor ?? value) };
}

/** The cursor stays with its column. */
function withColumns(state: State, columns: readonly PlacedColumn[]): Partial<State> {
  const moved = (index = -1): number | undefined => columns.find(({ id }) => id === state.columns[index]?.id)?.index;
  return { columns, column: moved(state.column) ?? state.column, anchorColumn: moved(state.anchorColumn) };
}

function withRows(before: Props, props: Props, { cache, edit }: State): Partial<State> {
  const follow = followRows(before, props);
  const isSameOrder = equal(props.sort?.value, before.sort?.value);
  const index = edit && (follow ? follow(edit.index) : edit.index);
  return {
    cache: cache.next(follow),
    move: undefined,
    keepPlace: follow && isSameOrder ? (y) => offsetFollowing(y, follow) : undefined,
    edit: edit && index !== undefined ? { ...edit, index } : undefined,
  };
}

/** If a model deletes the selected rows and selects nothing, the cursor stays where they were. */
function restingRowAfter(before: Props, props: Props, { selected, restingRow }: State): number {
  const { value, anchor = value } = selected;
  const removed = rowCount(before) - rowCount(props);
  const isStillNamed = props.selection.by === 'key' && props.selection.value !== undefined;
  if (value === undefined || anchor === undefined)
    return isStillNamed || removed === 0 || removed === 1 ? restingRow : 0;
  return isStillNamed || removed === Math.abs(value - anchor) + 1 ? Math.min(value, anchor) : 0;
}
