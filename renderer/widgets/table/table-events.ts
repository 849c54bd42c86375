import type { NodeSpec } from '../../../shared/semantics.ts';
import type { WidgetEvent } from '../../view/widget.ts';
import { activate, toggle } from './cell-actions.ts';
import { copyOf, paste } from './clipboard.ts';
import { goTo, reveal, select, setCursor } from './cursor.ts';
import { commitEdit, editorId, handleEditorKey, startEdit } from './editing.ts';
import { type Cell, HEADER_ROW } from './grid.ts';
import { change, cursorOf, type Cx, isSelected, type Props, rangeOf, rowCount } from './state.ts';
import { pressKey } from './table-keys.ts';
import { cellAt, dragTo, press, release } from './table-pointer.ts';

export function handleTableEvent(props: Props, event: WidgetEvent, cx: Cx): boolean {
  const { notice, drag } = cx.state;
  const isNewRequest = event.type === 'key' || event.type === 'pointer-down' || event.type === 'blur';
  if (notice !== undefined && isNewRequest) {
    change(cx, { notice: undefined });
    if (event.type === 'key' && event.key === 'Escape') return true;
  }
  switch (event.type) {
    case 'key':
      if (handleEditorKey(props, event, cx)) return true;
      if (cx.focused) return holdsEdit(props, cx) || pressKey(props, event, cx);
      if (event.key === 'Escape') cx.focus(props.id);
      return event.key === 'Escape';
    case 'pointer-down':
      return holdsEdit(props, cx) || press(props, event, cx);
    case 'pointer-move':
      return dragTo(props, event, cx, false);
    case 'pointer-up':
      return release(props, event, cx);
    case 'press-cancel':
      change(cx, { drag: undefined });
      return true;
    case 'tick':
      if (drag) return dragTo(props, drag.at, cx, true);
      if (cx.state.inHeader) reveal(cursorOf(props, cx.state), cx);
      return true;
    case 'context-press': {
      const cell = cellAt(props, event, cx);
      if (cell && !holdsEdit(props, cx)) prepareMenu(props, cell, cx);
      return true;
    }
    case 'replace-text':
      return cx.focused && startEdit(props, cursorOf(props, cx.state), cx, event.text);
    case 'insert-text':
      return cx.focused && props.selection.cells === true && paste(props, event.text, cx);
    case 'intent': {
      if (event.intent === 'select-all')
        select(props, { row: 0, column: 0 }, { row: rowCount(props) - 1, column: cx.state.columns.length - 1 }, cx);
      // Copying and cutting come here only when there is no text to give.
      const reason = event.intent === 'select-all' ? undefined : copyOf(props, cx)?.reason;
      change(cx, { notice: reason && cx.theme.strings.tableNotCopied(reason) });
      return true;
    }
    case 'action':
      return act(props, event, cx);
    case 'finish-edit':
      if (cx.state.edit && commitEdit(props, cx)) cx.focus(props.id);
      return true;
    case 'tab-in':
      change(cx, { inHeader: false });
      return true;
    default:
      return false;
  }
}

/** Ends any edit. If its text is refused, the editor keeps the focus. */
function holdsEdit(props: Props, cx: Cx): boolean {
  if (commitEdit(props, cx)) return false;
  cx.focus(editorId(props));
  return true;
}

function act(props: Props, { action, targets }: WidgetEvent & { readonly type: 'action' }, cx: Cx): boolean {
  const cell = cellOf(targets, cursorOf(props, cx.state));
  if (!cell) return false;
  if (targets[0]?.editing) return action.type === 'focus';
  if (holdsEdit(props, cx)) return false;
  if (action.type === 'show-menu') {
    if (prepareMenu(props, cell, cx)) reveal(cell, cx);
    return true;
  }
  goTo(props, cell, cx);
  if (action.type === 'activate') activate(props, cell, cx);
  if (action.type === 'expand' || action.type === 'collapse') toggle(props, cell.row, action.type === 'expand', cx);
  return action.type !== 'set-text' || (startEdit(props, cell, cx, action.text) && commitEdit(props, cx));
}

/** Opens a column's menu, or selects a cell that is outside the selection. Says whether the cursor went there. */
function prepareMenu(props: Props, cell: Cell, cx: Cx): boolean {
  const { left = 0, right = Infinity } = (props.selection.cells && rangeOf(props, cx.state)) || {};
  const isHeader = cell.row === HEADER_ROW;
  const stays = isHeader
    ? !props.arrangement
    : isSelected(cx.state, cell.row) && cell.column >= left && cell.column <= right;
  if (stays) return false;
  setCursor(props, cell, cx);
  change(cx, { hasMenu: isHeader });
  return true;
}

function cellOf(targets: readonly NodeSpec[], cursor: Cell): Cell | undefined {
  const rowIndex = targets.find((target) => target.rowIndex !== undefined)?.rowIndex;
  const columnIndex = targets.find((target) => target.columnIndex !== undefined)?.columnIndex;
  if (rowIndex === undefined) return undefined;
  return { row: rowIndex - 2, column: columnIndex === undefined ? cursor.column : columnIndex - 1 };
}
