import { MAX_FILTER_LENGTH, overLimit } from './limits.ts';
import { forEachIndex, type Pause } from './steps.ts';
import { SEPARATOR, type Table } from './table.ts';

/** Those of `rows` in which one cell contains the text, in any case. */
export async function filterRows(table: Table, rows: Uint32Array, text: string, pause: Pause): Promise<Uint32Array> {
  if (text.length > MAX_FILTER_LENGTH) throw overLimit('The filter', MAX_FILTER_LENGTH, 'characters', 'Shorten it.');
  if (text.includes(SEPARATOR)) return new Uint32Array();
  // A pattern of literal characters folds case as Unicode does, and needs no lower-case copy of the table.
  const pattern = new RegExp(Array.from(text, patternOf).join(''), 'iu');
  const matches = new Uint32Array(rows.length);
  let count = 0;
  await forEachIndex(rows.length, pause, (index) => {
    const row = rows[index] ?? 0;
    if (pattern.test(table.packedRow(row))) matches[count++] = row;
  });
  return matches.slice(0, count);
}

function patternOf(char: string): string {
  // Unicode leaves the Turkish pairs İi and Iı out of its case folding.
  if ('iIİı'.includes(char)) return '[iİı]';
  // Text from macOS often stores a letter and its accent apart.
  const decomposed = char.normalize('NFD');
  return decomposed === char ? escaped(char) : `(?:${escaped(char)}|${escaped(decomposed)})`;
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
