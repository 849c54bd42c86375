import { MAX_SHOWN_LENGTH } from './limits.ts';
import type { Sheet } from './parse.ts';
import { forEachIndex, type Pause } from './steps.ts';
import type { ColumnInfo } from './types.ts';
import { type DecimalMark, decimalMarkOf } from './values.ts';

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 200_000;
const GOLDEN_RATIO = 0.618_033_988_75;

/** No column is drawn wider than this many characters. */
const MEASURED_LENGTH = 80;

/** Describes the columns from rows spread over the table, and finds the decimal mark that the file seems to use. */
export async function describeColumns(
  { header, table }: Sheet,
  pause: Pause,
): Promise<{ columns: ColumnInfo[]; decimalMark: DecimalMark }> {
  const samples = Array.from({ length: table.columnCount }, (): string[] => []);
  const size = Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / table.columnCount));
  await forEachIndex(Math.min(size, table.rowCount), pause, (index) => {
    for (const [column, cell] of table.cells(spread(index, size, table.rowCount)).entries()) {
      if (cell.trim() !== '') samples[column]?.push(cell);
    }
  });

  let decimalMark: DecimalMark = '.';
  const columns: ColumnInfo[] = [];
  for (const [index, cells] of samples.entries()) {
    const mark = decimalMarkOf(cells, '.');
    if (mark === ',') decimalMark = mark;
    const name = header[index] ?? '';
    const lengths = cells.map(drawnLength).sort((a, b) => a - b);
    columns.push({
      name: name.trim() === '' ? `Column ${index + 1}` : shorten(name),
      numeric: mark !== undefined,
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

/** Cuts text that is too long for the grid, but never inside a surrogate pair. */
export function shorten(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, MAX_SHOWN_LENGTH - 1).replace(/[\ud800-\udbff]$/, '')}…`;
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
