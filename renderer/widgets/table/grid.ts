import { clamp, type Rect } from '../../../shared/geometry.ts';
import type { Found, Match } from '../../find/findable.ts';
import type { FindQuery } from '../../find/query.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import type { PaintContext } from '../../view/widget.ts';
import type { TableColumn } from './table-props.ts';

export const ROW_HEIGHT = 32;
export const HEADER_HEIGHT = 36;
export const CELL_PADDING = 12;
const MIN_COLUMN_WIDTH = 48;
const MAX_COLUMN_WIDTH = 4000;

/** How many rows one read of a source asks for. A read starts this many rows before they are needed. */
export const TABLE_PAGE_ROWS = 100;

/** The header's place among the rows. */
export const HEADER_ROW = -1;

/** A row's place among the items that Find reads, of which the header is the first. */
export function itemOf(row: number): number {
  return row - HEADER_ROW;
}

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface PlacedColumn extends TableColumn<unknown, unknown> {
  readonly index: number;
  readonly x: number;
}

export function allowedWidth(width: number): number {
  return Math.round(clamp(width, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH));
}

/** The width of the first `count` columns. */
export function totalWidth(columns: readonly PlacedColumn[], count = columns.length): number {
  const last = columns[count - 1];
  return last ? last.x + last.width : 0;
}

/** The index of the column at `x`, or of the nearest. */
export function columnAt(columns: readonly PlacedColumn[], x: number): number {
  let [low, high] = [0, columns.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((columns[middle]?.x ?? 0) <= x) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function rowTop(row: number): number {
  return HEADER_HEIGHT + row * ROW_HEIGHT;
}

export function rowAt(y: number): number {
  return Math.floor((y - HEADER_HEIGHT) / ROW_HEIGHT);
}

/** Which columns a row renders: those near the viewport, and the one with the cursor wherever it is. */
export interface ColumnWindow {
  readonly columns: readonly PlacedColumn[];
  /** How many of them stay in view. */
  readonly pinned: number;
  readonly first: number;
  readonly last: number;
  /** The cursor's column, in the row that has the cursor. */
  readonly cursor: number | undefined;
  /** Of the whole row. */
  readonly width: number;
  /** What Find is looking for, and its current match if that is in this row. */
  readonly query: FindQuery | undefined;
  readonly match: Match | undefined;
}

export function foundIn({ query, match }: Pick<ColumnWindow, 'query' | 'match'>): Found | undefined {
  return query && { query, current: match };
}

/** The rendered columns that scroll. */
export function columnsIn({ columns, pinned, first, last, cursor }: ColumnWindow): PlacedColumn[] {
  const start = Math.max(pinned, first);
  const near = columns.slice(start, last + 1);
  const far =
    cursor !== undefined && cursor >= pinned && (cursor < start || cursor > last) ? columns[cursor] : undefined;
  return far ? (far.index < start ? [far, ...near] : [...near, far]) : near;
}

export function boundsOf({ x, width }: PlacedColumn): Rect {
  return { x, y: 0, width, height: ROW_HEIGHT };
}

/** The line at the end of the pinned columns, under which the others scroll. */
export function pinnedEdge({ size, hairline, color }: PaintContext<unknown>): DrawCommand {
  return {
    type: 'rect',
    x: size.width - hairline,
    y: 0,
    width: hairline,
    height: size.height,
    color: color('outline'),
  };
}
