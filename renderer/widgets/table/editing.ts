import type { Strings } from '../../theme/strings.ts';
import type { WidgetEvent } from '../../view/widget.ts';
import { goTo, reveal } from './cursor.ts';
import type { Cell, PlacedColumn } from './grid.ts';
import { change, cursorOf, type Cx, type Props, rowCount } from './state.ts';

/** The editor has one line, in which this stands for each line break of the cell. */
const BREAK = '↵';

export function isEditable({ editable = false }: PlacedColumn, row: unknown): boolean {
  return row !== undefined && (typeof editable === 'boolean' ? editable : editable(row));
}

/** What the editor and the clipboard hold for a cell. */
export function editTextOf({ cell, editText = cell }: PlacedColumn, row: unknown): string {
  return editText(row);
}

export function problemWith(column: PlacedColumn, row: unknown, text: string, strings: Strings): string | undefined {
  return isEditable(column, row) ? column.validate?.(text, row) : strings.tableReadOnly;
}

export function editorId({ id }: Props): string {
  return `${id}.editor`;
}

function draftOf(text: string): string {
  return text.replaceAll(/\r\n?|\n/g, BREAK);
}

/** Opens the editor on a cell, with its text or else another. Says whether the cell can be edited. */
export function startEdit(props: Props, cell: Cell, cx: Cx, text?: string): boolean {
  const column = cx.state.columns[cell.column];
  const row = cx.state.cache.shown(props, cell.row);
  if (!props.onEdit || !column || !isEditable(column, row)) return false;
  reveal(cell, cx);
  change(cx, {
    notice: undefined,
    edit: { row, index: cell.row, column, draft: text ?? draftOf(editTextOf(column, row)) },
  });
  cx.focus(editorId(props));
  return true;
}

/** Proposes the draft and closes the editor, unless the column refuses the draft. Says whether it is closed. */
export function commitEdit(props: Props, cx: Cx): boolean {
  const { edit, cache } = cx.state;
  if (!edit) return true;
  const { index, column, draft } = edit;
  const now = cache.shown(props, index);
  const row = now !== undefined && props.rowKey(now) === props.rowKey(edit.row) ? now : edit.row;
  const before = editTextOf(column, edit.row);
  const isChanged = draft !== draftOf(before);
  const text = /[\r\n]/.test(before) ? draft.replaceAll(BREAK, '\n') : draft;
  const problem = isChanged ? problemWith(column, row, text, cx.theme.strings) : undefined;
  change(cx, { edit: problem === undefined ? undefined : { ...edit, problem } });
  if (isChanged && problem === undefined && props.onEdit) cx.send(props.onEdit([{ row, column: column.id, text }]));
  return problem === undefined;
}

/** Handles the keys that the editor leaves: those that end the edit. */
export function handleEditorKey(props: Props, event: WidgetEvent & { readonly type: 'key' }, cx: Cx): boolean {
  const { key, shift, ctrl, alt, meta } = event;
  const { edit, columns } = cx.state;
  if (!edit || ctrl || alt || meta || !['Enter', 'Tab', 'Escape'].includes(key)) return false;
  if (key === 'Escape') change(cx, { edit: undefined });
  else {
    const from = { row: edit.index, column: cursorOf(props, cx.state).column };
    if (!commitEdit(props, cx)) return true;
    const step = shift ? -1 : 1;
    const to = key === 'Enter' ? { ...from, row: from.row + step } : { ...from, column: from.column + step };
    if (to.row >= 0 && to.row < rowCount(props) && to.column in columns) goTo(props, to, cx);
  }
  cx.focus(props.id);
  return true;
}
