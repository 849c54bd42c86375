import type { Rect } from '../../../shared/geometry.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import type { ServiceTask } from '../../runtime/service-task.ts';
import type { Color } from '../../theme/theme.ts';
import type { ControlledValue, View } from '../../view/view.ts';
import type { Context } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';

export type RowKey = string | number;

/** How one cell's text differs from its column's. */
export interface CellStyle {
  readonly color?: Color;
  readonly align?: 'start' | 'end';
}

/** One column. `Msg` is what its views can send. */
export interface TableColumn<Row, Msg = never> {
  readonly id: string;
  readonly title: string;
  readonly width: number;
  /** The default is `start`. With `end`, digits are of one width, so that numbers line up. */
  readonly align?: 'start' | 'end';
  /** It comes first, and stays in view. The table's `arrangement` overrides this and `hidden`. */
  readonly pinned?: boolean;
  readonly hidden?: boolean;
  /** With `false`, its header does not sort, though the table has `sort`. */
  readonly sortable?: boolean;
  /** Its cells name their rows to screen readers. The cursor starts after it. */
  readonly rowHeader?: boolean;
  /** The cell's text. With `paint` or `view` it is still what is spoken, found, copied and edited. */
  cell(this: void, row: Row): string;
  /** What is edited and copied in place of the text, where that is only its result: a formula, or an unrounded number. */
  editText?(this: void, row: Row): string;
  /** The colour and alignment of one cell's text. */
  style?(this: void, row: Row): CellStyle | undefined;
  /** Draws the cell in place of its text, at no more cost. `box` is the cell less its padding. */
  paint?(this: void, row: Row, box: Rect, cx: Context<unknown>): readonly DrawCommand[];
  /** Shows a view in place of the text, such as a badge. */
  view?(this: void, row: Row): View<Msg>;
  /** The view holds controls. They name the cell, and Enter moves the focus to them. */
  readonly interactive?: boolean;
  /** Its cells can be changed, if the table has `onEdit`. */
  readonly editable?: boolean | { is(this: void, row: Row): boolean }['is'];
  /** Why a cell cannot take a text, if it cannot. */
  validate?(this: void, text: string, row: Row): string | undefined;
}

/** What the user has done to the columns, as their ids. Whatever is absent follows the columns themselves. */
export interface ColumnArrangement {
  /** Columns that it leaves out come last. */
  readonly order?: readonly string[];
  readonly pinned?: readonly string[];
  readonly hidden?: readonly string[];
}

/** Rows that the table reads a few at a time, as they come into view. */
export interface RowSource<Row> {
  readonly count: number;
  /** Must change whenever `read` would give other rows. */
  readonly revision: string | number;
  /** The rows from `start` up to `end`, or a task that gives them. */
  read(this: void, start: number, end: number): readonly Row[] | ServiceTask<readonly Row[]>;
  /**
   * The index now of the row that had an index in an earlier revision, or nothing if it has gone.
   * With this, the rows in view stay where they are, and stay shown while the new revision loads.
   */
  follow?(this: void, index: number, revision: string | number): number | undefined;
  /**
   * How often `FindQuery` finds a text in the cells of the rows from `start` up to `end`.
   * With this, Find reads only the rows near the current match. Without it, Find reads them all, as it does while a column is hidden.
   */
  countMatches?(this: void, query: string, start: number, end: number): number | ServiceTask<number>;
}

/** One key of a sort. */
export interface TableSort {
  readonly column: string;
  readonly direction: 'ascending' | 'descending';
}

interface SelectionOf<Name, Msg> {
  readonly value: Name | undefined;
  /** Absent while only one row is selected. */
  readonly anchor?: Name;
  /** Lets Shift extend the selection. */
  readonly multiple?: boolean;
  /** Selects a rectangle of cells, which can be copied, and pasted into if the table has `onEdit`. */
  readonly cells?: boolean;
  /** `columns` holds the ids of the selected columns, or else of the cursor's. */
  onChange(this: void, value: Name | undefined, anchor: Name | undefined, columns: readonly string[]): Msg;
}

/**
 * The selected rows: those from `anchor` to `value`, which has the cursor. They are named by index, because the keyboard
 * can reach a row of a source before it has loaded. Those of an array can be named by key, and then stay selected as it changes.
 */
export type TableSelection<Msg, Key extends RowKey = RowKey> =
  | (SelectionOf<number, Msg> & { readonly by?: undefined })
  | (SelectionOf<Key, Msg> & { readonly by: 'key' });

/** Where a row stands in a tree. */
export interface TableTreePlace {
  /** Counted from 1. */
  readonly level: number;
  /** Absent for a row that can have no children. */
  readonly expanded?: boolean;
  /** Its place among its siblings, counted from 1, and their number. */
  readonly position?: number;
  readonly setSize?: number;
}

/** A text that is proposed for a cell. It names the record and not its index, because rows can move during an edit. */
export interface CellEdit<Row> {
  readonly row: Row;
  readonly column: string;
  readonly text: string;
}

/** Each source of messages has a type of its own, so that their union is inferred. To state it, give only `Msg`. */
export interface TableProps<
  Row,
  Msg,
  Key extends RowKey = RowKey,
  Viewed = Msg,
  Sorted = Msg,
  Arranged = Msg,
  Toggled = Msg,
  Resized = Msg,
  Activated = Msg,
  Edited = Msg,
> extends ViewProps {
  readonly id: string;
  /** The accessible name. */
  readonly label: string;
  /** A line that shows while there are no rows. */
  readonly emptyText?: string;
  /** Draws lines between the columns too, as in a spreadsheet. */
  readonly gridLines?: boolean;
  readonly columns: readonly TableColumn<Row, Viewed>[];
  readonly rows: readonly Row[] | RowSource<Row>;
  /** What identifies a record wherever it is shown. Its row gets the id `<table id>.<key>`. */
  rowKey(this: void, row: Row): Key;
  readonly selection: TableSelection<Msg, NoInfer<Key>>;
  /** The ids of the commands in the context menu. A secondary click outside the selection first selects its row. */
  readonly contextMenu?: readonly string[];
  /** With this, headers can be pressed, and with `multiple` Shift adds a key. The table only shows the order: the source does the sorting. */
  readonly sort?: ControlledValue<readonly TableSort[], Sorted> & { readonly multiple?: boolean };
  /** With this, columns can be moved, pinned and hidden. */
  readonly arrangement?: ControlledValue<ColumnArrangement, Arranged>;
  /** Makes it a tree grid. `rows` holds the rows that show, each after its parent: see `tableTreeRows`. */
  readonly tree?: {
    placeOf(this: void, row: Row): TableTreePlace;
    onToggle(this: void, row: Row, expanded: boolean): Toggled;
  };
  /** With this, columns can be resized: by dragging, or with Alt and the left and right arrows. */
  onResize?(this: void, column: string, width: number): Resized;
  /** Sent for Enter or a double click on a row, except on a cell that can be edited. */
  onActivate?(this: void, index: number): Activated;
  /** Sent once for each edit, paste or deletion, with every cell that it changes. */
  onEdit?(this: void, edits: readonly CellEdit<Row>[]): Edited;
  readonly autofocus?: boolean;
}
