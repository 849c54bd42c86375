/** What a peer's page needs in order to show what Workbench shows. It arrives as JSON in the `setup` query parameter. */
export interface GridSetup {
  /** The URL of the CSV file. */
  readonly file: string;
  readonly columns: readonly Column[];
  /** The furthest that the grid will be scrolled, in pixels. */
  readonly distance: number;
}

export interface Column {
  readonly title: string;
  readonly width: number;
  readonly align: 'left' | 'right';
}

export const COMMON_ROWS = 100_000;
export const ROW_HEIGHT = 32;
export const HEADER_HEIGHT = 36;
export const CELL_PADDING = 12;
export const FONT_FAMILY = '"Inter Variable"';
export const CELL_FONT = `13px ${FONT_FAMILY}`;

/** Where the grid lies in a 1280×800 window, between a toolbar and a status bar. */
export const GRID_AREA = { x: 0, y: 56, width: 1280, height: 712 } as const;

/** The event on `window` that tells a page to show its next version. */
export const CHANGE_EVENT = 'next-version';

/** More rows than any grid keeps drawn, so that no version repeats a text of the last few. */
const ROWS_PER_VERSION = 101;

/** The record whose values a row shows in some version of the data. The row keeps its identity. */
export function recordOf(row: number, version: number): number {
  return (row + version * ROWS_PER_VERSION) % COMMON_ROWS;
}
