import type { FileGrant, ServiceResult, TableSort } from 'casement';
import type { WorkbenchSettings } from '../app.ts';
import type { CommonMsg } from '../common.ts';
import type { LoadedTable, Row, Selection } from '../data/types.ts';

export interface Ready {
  readonly status: 'ready';
  readonly table: LoadedTable;
  readonly widths: readonly number[];
  /** The result of the last query to finish. */
  readonly shown: Selection;
  readonly selected?: number;
  /** The other end of the selection, if it is a range. */
  readonly anchor?: number;
  /** Whether `shown` is behind the filter or the sort. */
  readonly busy: boolean;
  /** The user went from the filter to the grid ahead of the result, so a row that they open is one of the result's. */
  readonly typedAhead?: { readonly open?: number };
}

export interface Place {
  readonly widths: number[];
  readonly selected?: number;
  readonly anchor?: number;
  readonly x: number;
  readonly y: number;
}

export interface Model {
  /** Absent for the sample. */
  readonly file?: FileGrant;
  /** Where the user was in the last launch, until the rows are there to go back to it. */
  readonly place?: Place;
  readonly settings: WorkbenchSettings;
  readonly filter: string;
  readonly hidesStatusBar?: boolean;
  readonly sort?: readonly TableSort[];
  readonly content:
    | { readonly status: 'loading'; readonly progress: number }
    | { readonly status: 'failed'; readonly message: string }
    | Ready;
  readonly problem?: string;
}

export type Msg =
  | CommonMsg
  | { type: 'settings-changed'; settings: WorkbenchSettings }
  | { type: 'load' }
  | { type: 'progress'; progress: number }
  | { type: 'loaded'; result: ServiceResult<LoadedTable> }
  | { type: 'filter'; filter: string }
  | { type: 'sort'; sort: readonly TableSort[] }
  | { type: 'queried'; result: ServiceResult<Selection> }
  | { type: 'select'; index: number | undefined; anchor?: number }
  | { type: 'copy' }
  | { type: 'copied'; result: ServiceResult<void> }
  | { type: 'rows-as-text'; result: ServiceResult<string> }
  | { type: 'toggle-status-bar' }
  | { type: 'chart' }
  | { type: 'resize'; column: number; width: number }
  | { type: 'activate'; index: number }
  | { type: 'record'; result: ServiceResult<Row | undefined> }
  | { type: 'focus'; id: typeof GRID | typeof FILTER };

export const GRID = 'table.grid';
export const FILTER = 'table.filter';

/** A sort as the worker takes it. */
export function orderOf(sort: Model['sort']): { column: number; descending: boolean }[] | undefined {
  return sort?.map(({ column, direction }) => ({ column: Number(column), descending: direction === 'descending' }));
}
