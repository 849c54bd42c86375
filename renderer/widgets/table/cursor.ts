import { clamp } from '../../../shared/geometry.ts';
import { offsetShowing } from '../../layout/scrolling.ts';
import { offsetShowingColumn, pinnedCount } from './columns.ts';
import { type Cell, HEADER_HEIGHT, HEADER_ROW, ROW_HEIGHT, rowTop } from './grid.ts';
import { change, cursorOf, type Cx, type Props, rowCount } from './state.ts';
import type { RowKey } from './table-props.ts';

/** Moves the cursor, and with `extend` takes the selection from its anchor to there. */
export function setCursor(props: Props, cell: Cell, cx: Cx, extend = false): void {
  const { multiple, cells } = props.selection;
  const { selected, anchorColumn } = cx.state;
  const { row, column } = cursorOf(props, { ...cx.state, inHeader: false });
  const anchor = {
    row: clamp(selected.anchor ?? row, 0, rowCount(props) - 1),
    column: cells ? (anchorColumn ?? column) : cell.column,
  };
  select(props, cell, extend && (multiple || cells) && cell.row !== HEADER_ROW ? anchor : cell, cx);
}

/** Proposes the selection from an anchor to the cursor. */
export function select(props: Props, { row, column }: Cell, anchor: Cell, cx: Cx): void {
  const { selection, rowKey } = props;
  const { state } = cx;
  // In an empty table the cursor is in the header only for want of a row, and leaves it when there is one.
  const inHeader = row === HEADER_ROW && rowCount(props) > 0;
  const anchorColumn = anchor.column === column ? undefined : anchor.column;
  change(cx, { column, anchorColumn, inHeader, move: { from: cursorOf(props, state), toRow: row } });

  const from = anchor.row === row ? undefined : anchor.row;
  const hasNewRows = row !== state.selected.value || from !== state.selected.anchor;
  const hasNewColumns = column !== state.column || anchorColumn !== state.anchorColumn || state.inHeader;
  if (row === HEADER_ROW || !(hasNewRows || (selection.cells && hasNewColumns))) return;
  const ids = state.columns
    .slice(Math.min(column, anchor.column), Math.max(column, anchor.column) + 1)
    .map(({ id }) => id);
  const keyOf = (index: number): RowKey => rowKey(state.cache.current(props, index));
  cx.send(
    selection.by === 'key'
      ? selection.onChange(keyOf(row), from === undefined ? undefined : keyOf(from), ids)
      : selection.onChange(row, from, ids),
  );
}

/** Scrolls the table, and whatever is around it, to show a cell. */
export function reveal({ row, column }: Cell, cx: Cx): void {
  const { y, width, height } = cx.viewport;
  const { columns } = cx.state;
  const placed = columns[column];
  if (!placed) return;
  cx.scrollTo({
    x: offsetShowingColumn(columns, column, cx.viewport),
    y: row === HEADER_ROW ? y : offsetShowing(y, height - HEADER_HEIGHT, rowTop(row) - HEADER_HEIGHT, ROW_HEIGHT),
  });
  const { viewport } = cx;
  const band =
    row === HEADER_ROW ? { y: 0, height: HEADER_HEIGHT } : { y: rowTop(row) - viewport.y, height: ROW_HEIGHT };
  const x = column < pinnedCount(columns, width) ? placed.x : placed.x - viewport.x;
  cx.reveal({ ...band, x, width: Math.min(placed.width, width) });
}

export function goTo(props: Props, cell: Cell, cx: Cx, extend = false): void {
  setCursor(props, cell, cx, extend);
  reveal(cell, cx);
}
