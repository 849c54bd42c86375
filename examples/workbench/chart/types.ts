import type { ColumnInfo } from '../data/types.ts';
import type { TableState } from './store.ts';

export interface Field {
  readonly index: number;
  readonly name: string;
  readonly kind: ColumnInfo['kind'];
}

/** What the user has chosen to see. */
export interface Choice {
  /** The column that sorts the rows into points. */
  readonly group: number;
  /** A column of numbers. Without one, rows are counted. */
  readonly measure?: number;
  readonly summary: 'sum' | 'average';
}

export type Request = Choice & Pick<TableState, 'filter' | 'sort' | 'selection'>;

export interface Datum {
  /** The same under any filter. */
  readonly key: string;
  readonly label: string;
  readonly tick: string;
  /** Absent for an average of nothing. */
  readonly value: number | undefined;
  readonly rows: number;
  readonly selected: number;
}

/** At most a few hundred points, however many rows they stand for. */
export interface Series {
  readonly choice: Choice;
  readonly kind: Field['kind'];
  readonly points: readonly Datum[];
  /** How many points there would be if all were shown. */
  readonly groups: number;
  readonly rows: number;
  readonly selected: number;
  /** The rows whose cell is not a number or a date, in a column of those. */
  readonly leftOut: number;
}

export interface Source {
  readonly fields: readonly Field[];
  readonly total: number;
}
