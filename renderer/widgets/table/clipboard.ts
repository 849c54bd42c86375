import type { CommandIntent } from '../../../shared/commands.ts';
import type { Strings } from '../../theme/strings.ts';
import type { Context } from '../../view/widget.ts';
import { select } from './cursor.ts';
import { editTextOf, isEditable, problemWith } from './editing.ts';
import { change, type Cx, type Props, type Range, rangeOf, rowCount, type State } from './state.ts';
import type { CellEdit } from './table-props.ts';
import { joinTsvLines, readTsv, tsvLine } from './tsv.ts';

const MAX_CELLS = 1_000_000;
/** The selected rows of a source are all loaded, so that a copy can be whole at once. */
const MAX_SOURCE_ROWS = 10_000;
const MAX_LENGTH = 16_000_000;

type Outcome<Value> =
  | { readonly value: Value; readonly reason?: undefined }
  | { readonly value?: undefined; readonly reason: string };

/** The most rows that a range of this width may have, to be copied or changed. */
export function maxRows({ rows }: Props, { left, right }: Range): number {
  return Math.min('count' in rows ? MAX_SOURCE_ROWS : Infinity, Math.floor(MAX_CELLS / (right - left + 1)));
}

/** Every row of a range, or else why not. */
function rowsIn(props: Props, range: Range, { cache }: State, strings: Strings): Outcome<unknown[]> {
  const length = range.bottom - range.top + 1;
  const limit = maxRows(props, range);
  if (length > limit) return { reason: strings.tableTooManyRows(limit) };
  const rows = Array.from({ length }, (_, offset) => cache.current(props, range.top + offset));
  return rows.includes(undefined) ? { reason: strings.tableStillLoading } : { value: rows };
}

export function intentsOf(props: Props, { state }: Context<State>): CommandIntent[] {
  if (!props.selection.cells || rowCount(props) === 0) return [];
  if (!rangeOf(props, state)) return ['select-all'];
  return props.onEdit ? ['cut', 'copy', 'paste', 'select-all'] : ['copy', 'select-all'];
}

/** The selected cells as tab-separated text: all of them, or else the reason for none. */
export function copyOf(props: Props, { state, theme: { strings } }: Context<State>): Outcome<string> | undefined {
  const range = props.selection.cells ? rangeOf(props, state) : undefined;
  if (!range) return undefined;
  const rows = rowsIn(props, range, state, strings);
  if (!rows.value) return rows;
  const columns = state.columns.slice(range.left, range.right + 1);
  const lines: string[] = [];
  let length = 0;
  for (const row of rows.value) {
    const line = tsvLine(columns.map((column) => editTextOf(column, row)));
    length += line.length + 1;
    if (length > MAX_LENGTH) return { reason: strings.tableTooMuchText(MAX_LENGTH) };
    lines.push(line);
  }
  return { value: joinTsvLines(lines) };
}

/** Puts tab-separated text into the cells from the selection's corner on: all of it, or none with a notice. */
export function paste(props: Props, text: string, cx: Cx): boolean {
  const selected = rangeOf(props, cx.state);
  if (!selected || !props.onEdit) return false;
  const { strings } = cx.theme;
  const { value: edits, reason } =
    text.length > MAX_LENGTH
      ? { value: undefined, reason: strings.tableTooMuchText(MAX_LENGTH) }
      : // With whole rows selected, only the cursor shows which cell is meant.
        pasted(props, readTsv(text), props.selection.cells ? selected : cursorRange(selected, cx.state), cx);
  change(cx, { notice: reason && strings.tableNotChanged(reason) });
  if (edits && edits.length > 0) cx.send(props.onEdit(edits));
  return true;
}

function cursorRange(range: Range, { selected }: State): Range {
  const row = selected.anchor === undefined ? range.top : (selected.value ?? range.top);
  return { ...range, top: row, bottom: row };
}

function pasted(props: Props, block: readonly string[][], selected: Range, cx: Cx): Outcome<CellEdit<unknown>[]> {
  const { strings } = cx.theme;
  const { columns } = cx.state;
  const { top, left } = selected;
  const [height, width] = [block.length, block.reduce((most, { length }) => Math.max(most, length), 0)];
  // As in a spreadsheet, a block repeats to fill a selection that is a multiple of it.
  const fills = (selected.bottom - top + 1) % height === 0 && (selected.right - left + 1) % width === 0;
  const range = fills ? selected : { top, left, bottom: top + height - 1, right: left + width - 1 };
  if (range.bottom >= rowCount(props) || range.right >= columns.length)
    return { reason: strings.tableNoRoom(height, width) };
  // Selecting the cells shows what changes, and loads the rows that are missing.
  if (!fills && props.selection.cells)
    select(props, { row: top, column: left }, { row: range.bottom, column: range.right }, cx);
  const rows = rowsIn(props, range, cx.state, strings);
  if (!rows.value) return rows;

  const edits: CellEdit<unknown>[] = [];
  const targets = columns.slice(left, range.right + 1);
  const isWholeRows = targets.length === columns.length;
  for (const [offset, row] of rows.value.entries()) {
    for (const column of targets) {
      if (isWholeRows && column.rowHeader && !isEditable(column, row)) continue;
      const text = block[offset % height]?.[(column.index - left) % width];
      if (text === undefined || text === editTextOf(column, row)) continue;
      const problem = problemWith(column, row, text, strings);
      if (problem !== undefined) return { reason: strings.tableCellProblem(column.title, top + offset + 1, problem) };
      edits.push({ row, column: column.id, text });
    }
  }
  return { value: edits };
}
