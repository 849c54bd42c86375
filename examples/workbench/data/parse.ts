import { ServiceError, type WorkerContext } from 'casement';
import Papa from 'papaparse';
import { chunksOf } from './chunks.ts';
import { detectDialect } from './dialect.ts';
import { findHeader, HEADER_SAMPLE_ROWS } from './header.ts';
import { MAX_COLUMNS, MAX_ROWS, overLimit } from './limits.ts';
import { Table } from './table.ts';

/** What a file holds. */
export interface Sheet {
  readonly titleLines: readonly string[];
  /** As typed, so it may have blank names and be shorter than the rows. */
  readonly header: readonly string[];
  readonly table: Table;
  readonly delimiter: string;
}

/** Reads delimited text, and reports the share of it that has been read. */
export async function parse(
  text: string,
  { progress, pause }: Pick<WorkerContext<number>, 'progress' | 'pause'>,
): Promise<Sheet> {
  const dialect = detectDialect(text);
  const { delimiter } = dialect;
  const table = new Table();
  const top: string[][] = [];
  let sheet: Sheet | undefined;

  for (const { csv, end } of chunksOf(text, dialect)) {
    // Despite its name, the fast mode is the slower one.
    for (const cells of Papa.parse<string[]>(csv, { delimiter, newline: '\n', fastMode: false }).data) {
      while (cells.at(-1) === '') cells.pop();
      if (cells.every((cell) => cell.trim() === '')) continue;
      if (cells.length > MAX_COLUMNS) throw overLimit('This file', MAX_COLUMNS, 'columns', 'Save it with fewer.');
      if (table.rowCount === MAX_ROWS) throw overLimit('This file', MAX_ROWS, 'rows', 'Split it into smaller files.');
      if (sheet) table.add(cells);
      else if (top.push(cells) === HEADER_SAMPLE_ROWS) sheet = begin(table, top, delimiter);
    }
    progress(end / text.length);
    await pause();
  }
  sheet ??= begin(table, top, delimiter);
  table.finish();
  return sheet;
}

/** Divides the first rows into titles, header and records. */
function begin(table: Table, top: readonly string[][], delimiter: string): Sheet {
  const index = findHeader(top);
  const header = top[index];
  if (!header) throw new ServiceError('invalid', 'This file is empty.');
  table.columnCount = header.length;
  for (const cells of top.slice(index + 1)) table.add(cells);
  const titleLines = top.slice(0, index).map((cells) => cells.slice(cells.findIndex(Boolean)).join(delimiter));
  return { titleLines, header, table, delimiter };
}
