import { isEmpty } from '../../../shared/geometry.ts';
import { equal } from '../../../shared/equal.ts';
import { type Child, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { scrollbars } from '../scrollbar.ts';
import {
  columnAt,
  HEADER_HEIGHT,
  HEADER_ROW,
  itemOf,
  placeColumns,
  ROW_HEIGHT,
  rowAt,
  rowTop,
  TABLE_PAGE_ROWS,
  totalWidth,
} from './grid.ts';
import { header } from './header.ts';
import { tableRow } from './row.ts';
import {
  cursorOf,
  handleTableEvent,
  isSelected,
  type Props,
  restingRowAfter,
  rowCount,
  type State,
} from './table-events.ts';
import { findableTable } from './table-find.ts';
import type { TableProps } from './table-props.ts';

/** Columns this far beyond the drawn area are still rendered, so that a table of ordinary width is whole in the shadow. */
const COLUMN_MARGIN = 1024;

const widget: Widget<Props, State> = {
  state(props, previous) {
    if (!previous) return { column: 0, inHeader: false, restingRow: 0, columns: placeColumns(props.columns) };
    const { state, props: before } = previous;
    return {
      ...state,
      columns: equal(props.columns, before.columns, 2) ? state.columns : placeColumns(props.columns),
      restingRow: restingRowAfter(before, props, state.restingRow),
      move: revisionOf(props) === revisionOf(before) ? state.move : undefined,
    };
  },
  layout: (props, cx) => ({
    ...props,
    scrollAxis: 'both',
    extent: { width: totalWidth(cx.state.columns), height: rowTop(rowCount(props)) },
    backdrop: cx.color('background'),
  }),
  behavior: ({ autofocus, contextMenu }) => ({ focusable: true, autofocus, contextMenu }),
  children,
  semantics: (props) => ({
    role: 'grid',
    label: props.label,
    multiSelectable: props.selection.multiple,
    value: selectionNote(props),
    rowCount: rowCount(props) + 1,
    columnCount: props.columns.length,
  }),
  findable: findableTable,
  event: handleTableEvent,
};

/** A read-only grid that renders only what is near the viewport. Give it a size, usually with `grow`. */
export function table<Row, const Msg>(props: TableProps<Row, Msg>): View<Msg> {
  return viewOf(widget, props as Props);
}

function children(props: Props, cx: BuildContext<State>): Child<unknown>[] {
  const { id, sort, onResize, rowKey } = props;
  const { cover, focusVisible, found } = cx;
  if (isEmpty(cover)) return [];
  const { columns, move } = cx.state;
  const cursor = cursorOf(props, cx.state);
  // If the grid itself had the focus while a row loads, a screen reader would introduce it all over again.
  const isLoading = cursor.row !== HEADER_ROW && readRow(props, cursor.row, cx) === undefined;
  const focused = isLoading && move?.toRow === cursor.row && move.from.row < rowCount(props) ? move.from : cursor;
  const windowFor = (row: number) => ({
    columns,
    first,
    last,
    width,
    cursor: [cursor, focused].find((cell) => cell.row === row)?.column,
    showsCursor: row === cursor.row && focusVisible,
    query: found?.query,
    match: found?.current?.index === itemOf(row) ? found.current : undefined,
  });
  const first = columnAt(columns, cover.x - COLUMN_MARGIN);
  const last = columnAt(columns, cover.x + cover.width + COLUMN_MARGIN);
  const width = Math.max(totalWidth(columns), cover.x + cover.width);

  const start = Math.max(0, rowAt(cover.y));
  const end = Math.min(rowCount(props), Math.ceil((cover.y + cover.height - HEADER_HEIGHT) / ROW_HEIGHT));
  const indexes = Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
  // The row with the cursor stays mounted wherever the viewport goes, so that it keeps the focus.
  if (focused.row !== HEADER_ROW && focused.row < start) indexes.unshift(focused.row);
  else if (focused.row >= end) indexes.push(focused.row);

  const rows = indexes.map((index) => {
    const row = readRow(props, index, cx);
    const rowId = row === undefined ? undefined : `${id}.${rowKey(row)}`;
    const view = tableRow({ id: rowId, index, row, selected: isSelected(props, index), ...windowFor(index) });
    return rowId === undefined ? { ...view, key: `loading:${index}` } : view;
  });
  readRow(props, start - TABLE_PAGE_ROWS, cx);
  readRow(props, end + TABLE_PAGE_ROWS, cx);
  readRow(props, end, cx);
  readRow(props, start - 1, cx);

  return [
    {
      ...header({
        id: `${id}.header`,
        sortable: sort !== undefined,
        sort: sort?.value,
        onResize,
        ...windowFor(HEADER_ROW),
      }),
      key: 'header',
    },
    ...rows,
    ...scrollbars(HEADER_HEIGHT),
  ];
}

/** Orca says nothing of a row's state as the cursor moves. One selected row goes without saying, but a range does not. */
function selectionNote({ selection: { value = 0, anchor = value } }: Props): string | undefined {
  return value === anchor ? undefined : `${Math.abs(value - anchor) + 1} rows selected`;
}

function revisionOf({ rows }: Props): unknown {
  return 'count' in rows ? rows.revision : undefined;
}

function readRow({ rows }: Props, index: number, cx: BuildContext<State>): unknown {
  if (!('count' in rows)) return rows[index];
  if (index < 0 || index >= rows.count) return undefined;
  const start = index - (index % TABLE_PAGE_ROWS);
  const end = Math.min(rows.count, start + TABLE_PAGE_ROWS);
  return cx.load(`${rows.revision}:${start}:${end}`, () => rows.read(start, end))?.[index - start];
}
