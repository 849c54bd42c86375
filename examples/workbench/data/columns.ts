import { startOf } from '../format.ts';
import { MAX_SHOWN_LENGTH } from './limits.ts';
import type { Sheet } from './parse.ts';
import { notationOf, sampleColumns } from './sampling.ts';
import type { Pause } from './steps.ts';
import type { ColumnInfo } from './types.ts';
import { type DecimalMark, evidenceFor } from './values.ts';

/** No column is drawn wider than this many characters. */
const MEASURED_LENGTH = 80;

/** Describes the columns from a sample of each, and finds the decimal mark that the file seems to use. */
export async function describeColumns(
  { header, table, delimiter }: Sheet,
  pause: Pause,
  isThorough = false,
): Promise<{ columns: ColumnInfo[]; decimalMark: DecimalMark }> {
  const all = Array.from({ length: table.columnCount }, (_, column) => column);
  const samples = await sampleColumns(table, all, pause, isThorough);
  // Semicolons part the cells where commas are decimal. Dots there may well be periods or sections, such as `01.2024`.
  const weightOfDots = delimiter === ';' ? 0.25 : 1;
  let leadOfCommas = 0;
  for (const cells of samples) {
    leadOfCommas += evidenceFor(',', cells) - weightOfDots * evidenceFor('.', cells);
    await pause();
  }
  // One cell such as `1,2` may as well be a list.
  const decimalMark = leadOfCommas > 1 ? ',' : '.';
  const columns: ColumnInfo[] = [];
  for (const [index, cells] of samples.entries()) {
    const name = header[index] ?? '';
    const lengths = cells.map(drawnLength).sort((a, b) => a - b);
    columns.push({
      name: name.trim() === '' ? `Column ${index + 1}` : shorten(name),
      ...notationOf(cells, decimalMark),
      typicalLength: Math.ceil(lengths[Math.floor(lengths.length * 0.95)] ?? 0),
    });
    await pause();
  }
  return { columns, decimalMark };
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
