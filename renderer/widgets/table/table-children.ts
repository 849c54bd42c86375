import { isEmpty } from '../../../shared/geometry.ts';
import { FONTS } from '../../text/font.ts';
import { type Child, keyed, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { popup } from '../behavior/popup.ts';
import { scrollbars } from '../scrollbar.ts';
import { text } from '../text.ts';
import { editorOf } from './cell-views.ts';
import { maxRows } from './clipboard.ts';
import { columnMenu } from './column-menu.ts';
import { pinnedCount } from './columns.ts';
import {
  columnAt,
  type ColumnWindow,
  HEADER_HEIGHT,
  HEADER_ROW,
  itemOf,
  ROW_HEIGHT,
  rowAt,
  TABLE_PAGE_ROWS,
  totalWidth,
} from './grid.ts';
import { header } from './header.ts';
import { tableRow } from './row.ts';
import { cursorOf, isSelected, type Props, rangeOf, rowCount, type State } from './state.ts';

/** Columns this far beyond the drawn area are still rendered, so that a table of ordinary width is whole in the shadow. */
const COLUMN_MARGIN = 1024;

/** The header, the rows near the viewport, and what lies above them. */
export function tableChildren(props: Props, cx: BuildContext<State>): Child<unknown>[] {
  const { id, sort, onResize, rowKey, tree, selection } = props;
  const { cover, found, state } = cx;
  const { columns, move, cache, edit, drag } = state;
  cache.startBuild();
  if (isEmpty(cover)) return [];
  const load = (index: number): unknown => cache.load(props, index, cx);
  const cursor = cursorOf(props, state);
  const range = selection.cells ? rangeOf(props, state) : undefined;
  // If the grid itself had the focus while a row loads, a screen reader would introduce it all over again.
  const isLoading = cursor.row !== HEADER_ROW && load(cursor.row) === undefined;
  const focused = isLoading && move?.toRow === cursor.row && move.from.row < rowCount(props) ? move.from : cursor;
  const shared = {
    columns,
    pinned: columns[0]?.pinned ? pinnedCount(columns, cx.lastSize.width) : 0,
    first: columnAt(columns, cover.x - COLUMN_MARGIN),
    last: columnAt(columns, cover.x + cover.width + COLUMN_MARGIN),
    width: Math.max(totalWidth(columns), cover.x + cover.width),
    query: found?.query,
  };
  // Where a cell can be typed into or pasted at, a user of the pointer needs to see which it is too.
  const showsCursor = cursor.row !== HEADER_ROW && (selection.cells || props.onEdit) ? cx.focused : cx.focusVisible;
  const windowFor = (row: number): ColumnWindow & { readonly showsCursor: boolean } => ({
    cursor: [cursor, focused].find((cell) => cell.row === row)?.column,
    showsCursor: row === cursor.row && showsCursor,
    match: found?.current?.index === itemOf(row) ? found.current : undefined,
    ...shared,
  });

  const start = Math.max(0, rowAt(cover.y));
  const end = Math.min(rowCount(props), Math.ceil((cover.y + cover.height - HEADER_HEIGHT) / ROW_HEIGHT));
  const near = Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
  // The rows with the cursor and the editor stay mounted wherever the viewport goes, so that they keep the focus.
  const held = [focused.row, edit?.index ?? HEADER_ROW].filter((row) => row !== HEADER_ROW && row < rowCount(props));
  const indexes = [...new Set([...near, ...held])].sort((a, b) => a - b);

  const rows = indexes.map((index) => {
    const row = load(index) ?? (index === edit?.index ? edit.row : undefined);
    const rowId = row === undefined ? undefined : `${id}.${rowKey(row)}`;
    const selected = isSelected(state, index);
    const { level, expanded, position, setSize } = (row !== undefined && tree?.placeOf(row)) || {};
    const isEdited = edit !== undefined && row !== undefined && rowKey(row) === rowKey(edit.row);
    const view = tableRow({
      id: rowId,
      index,
      row,
      selected,
      selectsCells: selection.cells === true,
      gridLines: props.gridLines,
      canEdit: props.onEdit !== undefined,
      level,
      expanded,
      position,
      setSize,
      left: selected ? range?.left : undefined,
      right: selected ? range?.right : undefined,
      editor: isEdited ? editorOf(props, edit, cx) : undefined,
      edited: isEdited ? edit.column.id : undefined,
      ...windowFor(index),
    });
    return rowId === undefined ? keyed(`loading:${index}`, view) : view;
  });
  for (const index of [start - TABLE_PAGE_ROWS, end + TABLE_PAGE_ROWS, end, start - 1]) load(index);
  if (range && 'count' in props.rows && range.bottom - range.top < maxRows(props, range)) {
    for (let index = range.top; index < range.bottom; index += TABLE_PAGE_ROWS) load(index);
    load(range.bottom);
  }

  const titles = header({
    id: `${id}.header`,
    sort: sort?.value,
    onResize,
    hasMenu: props.arrangement !== undefined,
    menu: state.hasMenu ? columnMenu(props, cx) : undefined,
    over: drag && cx.pressed ? drag.over : undefined,
    ...windowFor(HEADER_ROW),
  });
  return [keyed('header', titles), ...rows, emptyNoteOf(props, cx), ...scrollbars(HEADER_HEIGHT), noticeOf(props, cx)];
}

/** A grid may hold only rows, so a screen reader gets this text as the grid's description. */
const emptyNote: Widget<{ readonly text: string; readonly width: number }> = {
  layout: ({ width }) => ({ place: { x: 0, y: HEADER_HEIGHT, width, height: 3 * ROW_HEIGHT } }),
  paint({ text: words, width }, cx) {
    const font = cx.font(FONTS.body);
    const fitted = cx.text.fit(words, font, width);
    return [{ type: 'text', ...cx.size, x: 0, y: 0, text: fitted, font, align: 'center', color: cx.color('muted') }];
  },
};

function emptyNoteOf(props: Props, cx: BuildContext<State>): View | undefined {
  if (props.emptyText === undefined || rowCount(props) > 0) return undefined;
  return viewOf(emptyNote, { key: 'empty', text: props.emptyText, width: cx.lastSize.width });
}

function noticeOf({ id }: Props, cx: BuildContext<State>): View | undefined {
  const message = cx.state.edit?.problem ?? cx.state.notice;
  if (message === undefined) return undefined;
  const { width, height } = cx.lastSize;
  const look = { background: 'inverse', radius: 'control', paddingX: 'm', paddingY: 's', maxWidth: 420 } as const;
  return popup(
    {
      key: 'notice',
      at: { x: 0, y: height, width, height: 0 },
      side: 'top',
      align: 'center',
      offset: 16,
      passive: true,
      ...look,
    },
    [text({ id: `${id}.notice`, role: 'alert', color: 'onInverse' }, message)],
  );
}
