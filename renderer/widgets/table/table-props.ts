import type { ServiceTask } from '../../runtime/service-task.ts';
import type { ControlledValue } from '../../view/view.ts';
import type { ViewProps } from '../box.ts';

export interface TableColumn<Row> {
  readonly id: string;
  readonly title: string;
  readonly width: number;
  /** The default is `start`. With `end`, digits are of one width, so that numbers line up. */
  readonly align?: 'start' | 'end';
  /** The cell's text. */
  cell(this: void, row: Row): string;
}

/** Rows that the table reads a few at a time, as they come into view. */
export interface RowSource<Row> {
  readonly count: number;
  /** Must change whenever `read` would give other rows. */
  readonly revision: string | number;
  /** The rows from `start` up to `end`, or a task that gives them. */
  read(this: void, start: number, end: number): readonly Row[] | ServiceTask<readonly Row[]>;
  /**
   * How often `FindQuery` finds a text in the cells of the rows from `start` up to `end`.
   * With this, Find reads only the rows near the current match. Without it, Find reads them all.
   */
  countMatches?(this: void, query: string, start: number, end: number): number | ServiceTask<number>;
}

export interface TableSort {
  readonly column: string;
  readonly direction: 'ascending' | 'descending';
}

/** The selected rows: those from `anchor` to `value`, which has the cursor. */
export interface TableSelection<Msg> {
  readonly value: number | undefined;
  /** Absent while only one row is selected. */
  readonly anchor?: number;
  /** Lets Shift extend the selection. */
  readonly multiple?: boolean;
  onChange(this: void, value: number | undefined, anchor: number | undefined): Msg;
}

/** Rows are named by their index in the source, because the keyboard can reach a row before it has loaded. */
export interface TableProps<Row, Msg> extends ViewProps {
  readonly id: string;
  /** The accessible name. */
  readonly label: string;
  readonly columns: readonly TableColumn<Row>[];
  readonly rows: readonly Row[] | RowSource<Row>;
  /** What identifies a record wherever it is shown. Its row gets the id `<table id>.<key>`. */
  rowKey(this: void, row: Row): string | number;
  readonly selection: TableSelection<Msg>;
  /** The ids of the commands in the context menu. A secondary click outside the selection first selects its row. */
  readonly contextMenu?: readonly string[];
  /** With this, headers can be pressed. The table only shows the order: the source does the sorting. */
  readonly sort?: ControlledValue<TableSort | undefined, Msg>;
  /** With this, columns can be resized: by dragging, or with Alt and the left and right arrows. */
  onResize?(this: void, column: string, width: number): Msg;
  /** Sent for Enter or a double click on a row. */
  onActivate?(this: void, index: number): Msg;
  readonly autofocus?: boolean;
}
