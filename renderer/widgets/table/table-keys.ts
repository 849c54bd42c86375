import type { KeyInput } from '../../../shared/input.ts';
import { isTyping, opensContextMenu } from '../../input/keys.ts';
import { activate, moveColumn, parentOf, toggle } from './cell-actions.ts';
import { viewId } from './cell-views.ts';
import { paste } from './clipboard.ts';
import { goTo, select, setCursor } from './cursor.ts';
import { startEdit } from './editing.ts';
import { allowedWidth, type Cell, HEADER_HEIGHT, HEADER_ROW, type PlacedColumn, ROW_HEIGHT } from './grid.ts';
import { moveCursor } from './navigation.ts';
import { change, cursorOf, type Cx, type Props, rowCount } from './state.ts';

const RESIZE_STEP = 16;

const sidewaysStep = ({ key }: KeyInput): number => (key === 'ArrowLeft' ? -1 : key === 'ArrowRight' ? 1 : 0);

/** Handles a key while the table itself has the focus. */
export function pressKey(props: Props, input: KeyInput, cx: Cx): boolean {
  const cursor = cursorOf(props, cx.state);
  const column = cx.state.columns[cursor.column];
  if (!column) return false;
  if (
    cursor.row === HEADER_ROW ? pressInHeader(props, input, cursor, cx) : pressInRow(props, input, cursor, column, cx)
  )
    return true;
  if (input.key === 'Enter' || input.key === ' ') {
    setCursor(props, cursor, cx);
    if (input.key === 'Enter' || cursor.row === HEADER_ROW) activate(props, cursor, cx, input.shift);
    return true;
  }
  if (input.alt && props.onResize && sidewaysStep(input) !== 0) {
    cx.send(props.onResize(column.id, allowedWidth(column.width + sidewaysStep(input) * RESIZE_STEP)));
    return true;
  }
  const pageRows = Math.max(1, Math.floor((cx.size.height - HEADER_HEIGHT) / ROW_HEIGHT));
  const target = moveCursor(cursor, input, { row: rowCount(props) - 1, column: cx.state.columns.length - 1 }, pageRows);
  if (!target) return false;
  const leavesRange = input.shift && props.selection.cells && target.row === HEADER_ROW && cursor.row !== HEADER_ROW;
  if (!leavesRange) goTo(props, target, cx, input.shift);
  return true;
}

function pressInHeader(props: Props, input: KeyInput, cursor: Cell, cx: Cx): boolean {
  if (!props.arrangement) return false;
  if (opensContextMenu(input) || (input.alt && input.key === 'ArrowDown')) {
    goTo(props, cursor, cx);
    change(cx, { hasMenu: true });
    return true;
  }
  if (!input.shift || input.alt || sidewaysStep(input) === 0) return false;
  moveColumn(props, cursor.column, cursor.column + sidewaysStep(input), cx);
  // The column's new place is known once the model has answered.
  cx.wakeAfter(0);
  return true;
}

function pressInRow(props: Props, input: KeyInput, cursor: Cell, column: PlacedColumn, cx: Cx): boolean {
  const { key, shift, ctrl, alt, meta } = input;
  const isPlain = !shift && !ctrl && !alt && !meta;
  const row = cx.state.cache.shown(props, cursor.row);
  if (key === ' ') return props.selection.cells === true && (shift || ctrl) && selectLine(props, input, cursor, cx);
  if (/^.$/su.test(key)) {
    if (!isTyping(input, cx.platform) || !startEdit(props, cursor, cx, key)) return false;
    setCursor(props, cursor, cx);
    return true;
  }
  if (!isPlain) return false;
  if (key === 'Delete' || key === 'Backspace') return props.selection.cells === true && paste(props, '', cx);
  if (key === 'F2' && startEdit(props, cursor, cx)) return true;
  if (column.view && row !== undefined && (key === 'F2' || (key === 'Enter' && column.interactive))) {
    goTo(props, cursor, cx);
    cx.focus(viewId(`${props.id}.${props.rowKey(row)}`, column));
    return true;
  }
  if (!props.tree || cursor.column > 0 || sidewaysStep(input) === 0) return false;
  if (toggle(props, cursor.row, key === 'ArrowRight', cx)) goTo(props, cursor, cx);
  else if (key === 'ArrowLeft') goTo(props, { row: parentOf(props, cursor.row, cx), column: 0 }, cx);
  else return false;
  return true;
}

/** Shift+Space selects the cursor's row, and Ctrl+Space its column. */
function selectLine(props: Props, { ctrl }: KeyInput, { row, column }: Cell, cx: Cx): true {
  if (ctrl) select(props, { row: 0, column }, { row: rowCount(props) - 1, column }, cx);
  else select(props, { row, column: 0 }, { row, column: cx.state.columns.length - 1 }, cx);
  return true;
}
