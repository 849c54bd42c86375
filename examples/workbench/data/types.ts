import type { Notation } from './sampling.ts';

export type ColumnInfo = Notation & {
  readonly name: string;
  /** The length of a typical long cell, in characters, to size the column by. */
  readonly typicalLength: number;
};

export interface Row {
  /** The record's number in its file, counted from 1. */
  readonly number: number;
  /** One for each column, as typed. */
  readonly cells: readonly string[];
}

export interface Query {
  readonly filter: string;
  /** Each key orders the rows that tie on those before it. */
  readonly sort?: readonly { readonly column: number; readonly descending: boolean }[];
}

/** The rows that match a query, in its order. */
export interface Selection {
  /** Names this result in later calls. */
  readonly id: number;
  readonly count: number;
  /** How many rows the whole table has. */
  readonly total: number;
  /** The first rows, so that the table can show them in the frame in which the result arrives. */
  readonly head: readonly Row[];
}

export interface LoadedTable {
  readonly columns: readonly ColumnInfo[];
  /** The lines above the header, as typed. */
  readonly titleLines: readonly string[];
  /** Every row, in the file's order. */
  readonly all: Selection;
}
