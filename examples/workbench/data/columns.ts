import { startOf } from '../format.ts';
import { dateOrderOf } from './dates.ts';
import { MAX_SHOWN_LENGTH } from './limits.ts';
import type { Sheet } from './parse.ts';
import { forEachIndex, type Pause } from './steps.ts';
import type { ColumnInfo } from './types.ts';
import { type DecimalMark, decimalMarkOf, evidenceFor } from './values.ts';

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 200_000;
const GOLDEN_RATIO = 0.618_033_988_75;

/** No column is drawn wider than this many characters. */
const MEASURED_LENGTH = 80;

/**
 * Describes the columns from rows spread over the table, and finds the decimal mark that the file seems to use. With
 * `isThorough`, it goes through every row for the columns that are blank in those.
 */
export async function describeColumns(
  { header, table }: Sheet,
  pause: Pause,
  isThorough = false,
): Promise<{ columns: ColumnInfo[]; decimalMark: DecimalMark }> {
  const samples = Array.from({ length: table.columnCount }, (): string[] => []);
  const size = Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / table.columnCount));
  const take = (row: number, columns: Iterable<number>): void => {
    const cells = table.cells(row);
    for (const column of columns) {
      const [cell = '', sample = []] = [cells[column], samples[column]];
      if (sample.length < size && cell.trim() !== '') sample.push(cell);
    }
  };
  await forEachIndex(Math.min(size, table.rowCount), pause, (n) =>
    take(spread(n, size, table.rowCount), samples.keys()),
  );
  const blank = [...samples.keys()].filter((column) => samples[column]?.length === 0);
  if (isThorough && blank.length > 0) await forEachIndex(table.rowCount, pause, (row) => take(row, blank));

  let leadOfCommas = 0;
  for (const cells of samples) {
    leadOfCommas += evidenceFor(',', cells) - evidenceFor('.', cells);
    await pause();
  }
  // One cell such as `1,2` may as well be a list.
  const decimalMark = leadOfCommas > 1 ? ',' : '.';
  const columns: ColumnInfo[] = [];
  for (const [index, cells] of samples.entries()) {
    const mark = decimalMarkOf(cells, decimalMark);
    const dateOrder = mark ? undefined : dateOrderOf(cells);
    const name = header[index] ?? '';
    const lengths = cells.map(drawnLength).sort((a, b) => a - b);
    columns.push({
      name: name.trim() === '' ? `Column ${index + 1}` : shorten(name),
      kind: mark ? 'number' : dateOrder ? 'date' : 'text',
      decimalMark: mark,
      dateOrder,
      typicalLength: Math.ceil(lengths[Math.floor(lengths.length * 0.95)] ?? 0),
    });
    await pause();
  }
  return { columns, decimalMark };
}

/** The `index`th of `size` places among `count`. An even stride could fall in step with a pattern in the rows. */
export function spread(index: number, size: number, count: number): number {
  return count <= size ? index : Math.floor(((index * GOLDEN_RATIO) % 1) * count);
}

/** Cuts text that is too long for the grid. */
export function shorten(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${startOf(text, MAX_SHOWN_LENGTH - 1)}…`;
}

/** A cell's width, in average characters. */
function drawnLength(cell: string): number {
  let length = 0;
  for (const char of cell.slice(0, MEASURED_LENGTH)) {
    if (/[\u1100-\u11ff\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f000}-\u{3ffff}]/u.test(char)) length += 1.8;
    else if (/[\p{Lu}mw@%]/u.test(char)) length += 1.25;
    else if (/\d/.test(char)) length += 1.15;
    else if (/[ijl.,:;'| ]/.test(char)) length += 0.55;
    else if (!/\p{M}/u.test(char)) length += 1;
  }
  return length;
}
