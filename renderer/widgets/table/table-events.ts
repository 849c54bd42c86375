import { clamp, type Point } from '../../../shared/geometry.ts';
import type { KeyInput } from '../../../shared/input.ts';
import type { NodeSpec } from '../../../shared/semantics.ts';
import { offsetShowing } from '../../layout/scrolling.ts';
import type { EventContext, WidgetEvent } from '../../view/widget.ts';
import {
  allowedWidth,
  type Cell,
  columnAt,
  HEADER_HEIGHT,
  HEADER_ROW,
  type PlacedColumn,
  ROW_HEIGHT,
  rowAt,
  rowTop,
  totalWidth,
} from './grid.ts';
import { moveCursor } from './navigation.ts';
import type { TableProps } from './table-props.ts';

export type Props = TableProps<unknown, unknown>;

export interface State {
  readonly columns: readonly PlacedColumn[];
  /** The cursor's column. Its row is the header or else the selected row. */
  readonly column: number;
  readonly inHeader: boolean;
  /** The cursor's row while nothing is selected. */
  readonly restingRow: number;
  /** The cursor's last move. The cell that it left keeps the focus until the new row has loaded. */
  readonly move?: { readonly from: Cell; readonly toRow: number };
}

type Cx = EventContext<State>;

const RESIZE_STEP = 16;

export function rowCount({ rows }: Props): number {
  return 'count' in rows ? rows.count : rows.length;
}

export function cursorOf(props: Props, { columns, column, inHeader, restingRow }: State): Cell {
  return {
    row: inHeader ? HEADER_ROW : Math.min(Math.max(0, props.selection.value ?? restingRow), rowCount(props) - 1),
    column: clamp(column, 0, columns.length - 1),
  };
}

/** If a model deletes the selected rows and selects nothing, the cursor stays where they were. */
export function restingRowAfter(before: Props, props: Props, restingRow: number): number {
  const { value, anchor = value } = before.selection;
  const removed = rowCount(before) - rowCount(props);
  if (value === undefined || anchor === undefined) return removed === 0 || removed === 1 ? restingRow : 0;
  return removed === Math.abs(value - anchor) + 1 ? Math.min(value, anchor) : 0;
}

export function handleTableEvent(props: Props, event: WidgetEvent, cx: Cx): boolean {
  switch (event.type) {
    case 'key':
      return pressKey(props, event, cx);
    case 'pointer-down': {
      const cell = cellAt(props, event, cx);
      if (!cell) return false;
      setCursor(props, cell, cx, event.shift);
      if (cell.row !== HEADER_ROW && event.clicks === 2 && !event.shift) activate(props, cell, cx);
      return true;
    }
    case 'context-press': {
      const cell = cellAt(props, event, cx);
      if (cell && cell.row !== HEADER_ROW && !isSelected(props, cell.row)) setCursor(props, cell, cx);
      return true;
    }
    case 'pointer-up': {
      const cell = cellAt(props, event, cx);
      const pressed = cursorOf(props, cx.state);
      const isClick = cell?.row === HEADER_ROW && pressed.row === HEADER_ROW && cell.column === pressed.column;
      return isClick && activate(props, cell, cx);
    }
    case 'action': {
      const cell = cellOf(event.targets, cursorOf(props, cx.state));
      const { type } = event.action;
      if (!cell) return false;
      if (type === 'show-menu' && isSelected(props, cell.row)) return true;
      setCursor(props, cell, cx);
      reveal(cell, cx);
      if (type === 'activate') activate(props, cell, cx);
      return true;
    }
    case 'tab-in':
      cx.setState({ ...cx.state, inHeader: false });
      return true;
    default:
      return false;
  }
}

function pressKey(props: Props, input: KeyInput, cx: Cx): boolean {
  const cursor = cursorOf(props, cx.state);
  const column = cx.state.columns[cursor.column];
  if (!column) return false;
  if (input.key === 'Enter' || input.key === ' ') {
    setCursor(props, cursor, cx);
    if (input.key === 'Enter' || cursor.row === HEADER_ROW) activate(props, cursor, cx);
    return true;
  }
  if (input.alt && props.onResize && (input.key === 'ArrowLeft' || input.key === 'ArrowRight')) {
    cx.send(props.onResize(column.id, allowedWidth(column.width + (input.key === 'ArrowLeft' ? -1 : 1) * RESIZE_STEP)));
    return true;
  }
  const pageRows = Math.max(1, Math.floor((cx.size.height - HEADER_HEIGHT) / ROW_HEIGHT));
  const target = moveCursor(cursor, input, { row: rowCount(props) - 1, column: cx.state.columns.length - 1 }, pageRows);
  if (!target) return false;
  setCursor(props, target, cx, input.shift);
  reveal(target, cx);
  return true;
}

export function isSelected({ selection: { value, anchor = value } }: Props, row: number): boolean {
  return (
    value !== undefined && anchor !== undefined && row >= Math.min(value, anchor) && row <= Math.max(value, anchor)
  );
}

export function setCursor(props: Props, { row, column }: Cell, cx: Cx, extend = false): void {
  const { selection } = props;
  // In an empty table the cursor is in the header only for want of a row, and leaves it when there is one.
  const inHeader = row === HEADER_ROW && rowCount(props) > 0;
  cx.setState({ ...cx.state, column, inHeader, move: { from: cursorOf(props, cx.state), toRow: row } });
  const from = extend && selection.multiple ? (selection.anchor ?? selection.value ?? cx.state.restingRow) : row;
  const anchor = from === row ? undefined : from;
  if (row !== HEADER_ROW && (row !== selection.value || anchor !== selection.anchor))
    cx.send(selection.onChange(row, anchor));
}

function reveal({ row, column }: Cell, cx: Cx): void {
  const { x, y, width, height } = cx.viewport;
  const placed = cx.state.columns[column];
  if (!placed) return;
  cx.scrollTo({
    x: offsetShowing(x, width, placed.x, placed.width),
    y: row === HEADER_ROW ? y : offsetShowing(y, height - HEADER_HEIGHT, rowTop(row) - HEADER_HEIGHT, ROW_HEIGHT),
  });
  const { viewport } = cx;
  const band =
    row === HEADER_ROW ? { y: 0, height: HEADER_HEIGHT } : { y: rowTop(row) - viewport.y, height: ROW_HEIGHT };
  cx.reveal({ ...band, x: placed.x - viewport.x, width: Math.min(placed.width, width) });
}

/** Opens a row, or takes a header through ascending, descending and unsorted. Says whether there was anything to do. */
function activate({ sort, onActivate }: Props, { row, column }: Cell, cx: Cx): boolean {
  if (row !== HEADER_ROW) {
    if (onActivate) cx.send(onActivate(row));
    return onActivate !== undefined;
  }
  const id = cx.state.columns[column]?.id;
  if (!sort || id === undefined) return false;
  const current = sort.value?.column === id ? sort.value.direction : undefined;
  cx.send(
    sort.onChange(
      current === 'descending' ? undefined : { column: id, direction: current ? 'descending' : 'ascending' },
    ),
  );
  return true;
}

function cellAt(props: Props, { x, y }: Point, { viewport, state }: Cx): Cell | undefined {
  const row = y < HEADER_HEIGHT ? HEADER_ROW : rowAt(y + viewport.y);
  const isOutside =
    y < 0 || row >= rowCount(props) || (row === HEADER_ROW && x + viewport.x >= totalWidth(state.columns));
  return isOutside ? undefined : { row, column: columnAt(state.columns, x + viewport.x) };
}

function cellOf(targets: readonly NodeSpec[], cursor: Cell): Cell | undefined {
  const rowIndex = targets.find((target) => target.rowIndex !== undefined)?.rowIndex;
  const columnIndex = targets[0]?.columnIndex;
  if (rowIndex === undefined) return undefined;
  return { row: rowIndex - 2, column: columnIndex === undefined ? cursor.column : columnIndex - 1 };
}
