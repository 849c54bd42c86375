import { clamp } from '../../../shared/geometry.ts';
import type { Found, Match } from '../../find/findable.ts';
import type { FindQuery } from '../../find/query.ts';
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

export interface PlacedColumn extends TableColumn<unknown> {
  readonly index: number;
  readonly x: number;
}

export function allowedWidth(width: number): number {
  return Math.round(clamp(width, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH));
}

export function placeColumns(columns: readonly TableColumn<unknown>[]): PlacedColumn[] {
  let right = 0;
  return columns.map((column, index) => {
    const width = allowedWidth(column.width);
    right += width;
    return { ...column, index, width, x: right - width };
  });
}

export function totalWidth(columns: readonly PlacedColumn[]): number {
  const last = columns.at(-1);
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

export function columnsIn({ columns, first, last, cursor }: ColumnWindow): PlacedColumn[] {
  const near = columns.slice(first, last + 1);
  const far = cursor !== undefined && (cursor < first || cursor > last) ? columns[cursor] : undefined;
  return far ? (far.index < first ? [far, ...near] : [...near, far]) : near;
}
