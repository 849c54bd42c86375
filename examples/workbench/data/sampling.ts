import { DATE_READERS, type DateOrder, dateOrderOf, hidesOrder, showsOrder } from './dates.ts';
import { forEachIndex, type Pause } from './steps.ts';
import type { Table } from './table.ts';
import { type DecimalMark, decimalMarkOf, NUMBER_READERS, type Reader } from './values.ts';

/** How a column's values are written. */
export type Notation =
  | { readonly kind: 'text' }
  | { readonly kind: 'number'; readonly mark: DecimalMark }
  | { readonly kind: 'date'; readonly order: DateOrder };

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 200_000;
const GOLDEN_RATIO = 0.618_033_988_75;

/**
 * Each of some columns' cells that are not blank, from rows spread over the table. With `isThorough`, a column that is
 * mostly blank in those rows is filled up from the others, and so is one of dates whose order they leave open.
 * A column's sample does not depend on which others are asked for.
 */
export async function sampleColumns(
  table: Table,
  columns: readonly number[],
  pause: Pause,
  isThorough: boolean,
): Promise<string[][]> {
  const size = Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / table.columnCount), table.rowCount);
  // An even stride could fall in step with a pattern in the rows.
  const spread = (_: unknown, n: number): number =>
    size === table.rowCount ? n : Math.floor(((n * GOLDEN_RATIO) % 1) * table.rowCount);
  const rows = Array.from({ length: size }, spread);
  const samples = columns.map((column) => ({ column, cells: new Array<string>() }));
  let open = samples;
  const take = (row: number): void => {
    const all = table.cells(row);
    for (const { column, cells } of open) {
      const cell = all[column] ?? '';
      if (cell.trim() !== '') cells.push(cell);
    }
  };
  await forEachIndex(size, pause, (n) => take(rows[n] ?? 0));
  if (isThorough) {
    const taken = new Set(rows);
    await forEachIndex(table.rowCount, pause, (row) => {
      if (open.some(isFull)) open = open.filter((sample) => !isFull(sample));
      if (open.length > 0 && !taken.has(row)) take(row);
    });
    for (const { column, cells } of samples) {
      if (!hidesOrder(cells)) continue;
      await forEachIndex(table.rowCount, pause, (row) => {
        const cell = table.cell(row, column);
        if (cells.length < 2 * size && showsOrder(cell)) cells.push(cell);
      });
    }
  }
  return samples.map(({ cells }) => cells);

  function isFull({ cells }: { readonly cells: readonly string[] }): boolean {
    return cells.length >= size / 2;
  }
}

/** What a sample shows of its column. `usual` is the decimal mark that the file seems to use. */
export function notationOf(cells: readonly string[], usual: DecimalMark): Notation {
  const mark = decimalMarkOf(cells, usual);
  if (mark) return { kind: 'number', mark };
  const order = dateOrderOf(cells);
  return order ? { kind: 'date', order } : { kind: 'text' };
}

/** How to read a column's cells as values, or undefined if they are text. */
export function readerOf(notation: Notation): Reader | undefined {
  if (notation.kind === 'text') return undefined;
  return notation.kind === 'number' ? NUMBER_READERS[notation.mark] : DATE_READERS[notation.order];
}
