import { clamp, type Point } from '../../../shared/geometry.ts';
import type { PointerInput } from '../../../shared/input.ts';
import { activate, moveColumn, placeAt, toggle } from './cell-actions.ts';
import { indentOf, TREE_STEP } from './cells.ts';
import { pinnedCount } from './columns.ts';
import { setCursor } from './cursor.ts';
import { CELL_PADDING, type Cell, columnAt, HEADER_HEIGHT, HEADER_ROW, rowAt, totalWidth } from './grid.ts';
import { MENU_BUTTON_WIDTH, menuButtonX } from './header-cell.ts';
import { change, type Cx, type Props, rowCount } from './state.ts';

/** A press on a header becomes a drag once it has moved this far. */
const DRAG_DISTANCE = 5;
/** A drag that rests beyond the edge scrolls this often, and by at most this much. */
const AUTO_SCROLL_MS = 40;
const MAX_AUTO_SCROLL = 160;

function pinnedWidth({ state: { columns }, size }: Cx): number {
  return totalWidth(columns, pinnedCount(columns, size.width));
}

/** An `x` of the viewport, in the terms of the columns. */
function contentX(x: number, cx: Cx): number {
  return x < pinnedWidth(cx) ? x : x + cx.viewport.x;
}

export function cellAt(props: Props, { x, y }: Point, cx: Cx): Cell | undefined {
  const { columns } = cx.state;
  const row = y < HEADER_HEIGHT ? HEADER_ROW : rowAt(y + cx.viewport.y);
  const isOutside = y < 0 || row >= rowCount(props) || (row === HEADER_ROW && contentX(x, cx) >= totalWidth(columns));
  return isOutside ? undefined : { row, column: columnAt(columns, contentX(x, cx)) };
}

export function press(props: Props, event: PointerInput, cx: Cx): boolean {
  const cell = cellAt(props, event, cx);
  if (!cell) return false;
  setCursor(props, cell, cx, event.shift);
  const place = cell.column === 0 ? placeAt(props, cell.row, cx) : undefined;
  const indent = contentX(event.x, cx) - CELL_PADDING - indentOf(place);
  const isOnChevron = place?.expanded !== undefined && indent < 0 && indent >= -TREE_STEP - 6;
  const at = { x: event.x, y: event.y };
  change(cx, { drag: undefined });
  if (isOnChevron) toggle(props, cell.row, !place.expanded, cx);
  else if (cell.row !== HEADER_ROW && event.clicks === 2 && !event.shift) activate(props, cell, cx);
  else change(cx, { drag: { cell, start: at, at } });
  return true;
}

/** Follows a press to a point: it extends a range of cells, or carries a header. */
export function dragTo(props: Props, { x, y }: Point, cx: Cx, scrolls: boolean): boolean {
  const { drag, columns } = cx.state;
  if (!drag) return false;
  const isHeader = drag.cell.row === HEADER_ROW;
  if (!(isHeader ? props.arrangement : props.selection.cells)) return false;
  // Even these first moves are claimed, or something draggable around the table would take the pointer.
  if (isHeader && drag.over === undefined && Math.abs(x - drag.start.x) < DRAG_DISTANCE) return true;

  const { width, height } = cx.size;
  // A range that begins among the scrolling columns goes back through them before it reaches the pinned ones.
  const left = isHeader || drag.start.x < pinnedWidth(cx) || cx.viewport.x === 0 ? 0 : pinnedWidth(cx);
  const inside = { x: clamp(x, left, width - 1), y: isHeader ? y : clamp(y, HEADER_HEIGHT, height - 1) };
  const step = (beyond: number): number => clamp(beyond, -MAX_AUTO_SCROLL, MAX_AUTO_SCROLL);
  if (scrolls) cx.scrollTo({ x: cx.viewport.x + step(x - inside.x), y: cx.viewport.y + step(y - inside.y) });
  const isBeyond = x !== inside.x || y !== inside.y;
  const wasBeyond = drag.isBeyond === true && !scrolls;
  if (isBeyond && !wasBeyond) cx.wakeAfter(AUTO_SCROLL_MS);

  const column = columnAt(columns, contentX(inside.x, cx));
  change(cx, { drag: { ...drag, at: { x, y }, isBeyond, over: isHeader ? column : undefined } });
  if (!isHeader)
    setCursor(props, { row: Math.min(rowAt(inside.y + cx.viewport.y), rowCount(props) - 1), column }, cx, true);
  return true;
}

export function release(props: Props, event: PointerInput, cx: Cx): boolean {
  const { drag, columns } = cx.state;
  change(cx, { drag: undefined });
  const column = drag?.cell.row === HEADER_ROW ? columns[drag.cell.column] : undefined;
  if (!drag || !column) return false;
  if (drag.over !== undefined) {
    moveColumn(props, column.index, drag.over, cx);
    return true;
  }
  const cell = cellAt(props, event, cx);
  if (cell?.row !== HEADER_ROW || cell.column !== column.index) return false;
  const inButton = contentX(event.x, cx) - column.x - menuButtonX(column, cx);
  if (!props.arrangement || inButton < 0 || inButton >= MENU_BUTTON_WIDTH)
    return activate(props, cell, cx, event.shift);
  change(cx, { hasMenu: true });
  return true;
}
