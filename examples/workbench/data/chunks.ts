import { ServiceError } from 'casement';
import type { Dialect } from './dialect.ts';
import { MAX_ROW_LENGTH, overLimit } from './limits.ts';

export interface Chunk {
  /** Whole rows of well-formed CSV, in which every line ends with `\n`. */
  readonly csv: string;
  /** Where the chunk ends in the text. */
  readonly end: number;
}

/** A few milliseconds of parsing. */
const CHUNK_LENGTH = 128 * 1024;

/**
 * Cuts text into chunks that can be parsed one at a time. On the way it mends two things that the parser misreads:
 * a cell that only begins with a quote (`"Weird Al" Yankovic`), and spaces before a quoted cell (`1, "Doe, Jane"`).
 */
export function* chunksOf(text: string, dialect: Dialect, chunkLength: number = CHUNK_LENGTH): Generator<Chunk> {
  const { delimiter } = dialect;
  const isBoundary = (char: string | undefined): boolean =>
    char === delimiter || char === '\n' || char === '\r' || char === undefined;
  const endsCell = (position: number): boolean => {
    while (text[position] === ' ') position++;
    return isBoundary(text[position]);
  };

  let quote = text.indexOf('"', dialect.start);
  for (let start = dialect.start; start < text.length;) {
    const target = start + chunkLength;
    let end = lineEnd(text, target, target);
    let csv = '';
    while (quote !== -1 && quote < end) {
      let next = quote + 1;
      let cellStart = quote;
      if (delimiter !== '\t') while (text[cellStart - 1] === ' ') cellStart--;
      if (isBoundary(text[cellStart - 1])) {
        const close = closingQuote(text, quote);
        if (close !== -1 && endsCell(close + 1) && !(delimiter === '\t' && joinsRows(text, quote, close))) {
          next = close + 1;
          if (next > end) end = lineEnd(text, next, target);
          if (cellStart < quote) {
            csv += text.slice(start, cellStart);
            start = quote;
          }
        } else if (cellStart === quote) {
          // Most programs that write tabs never quote, so there a lone quote is text and not damage.
          if (close === -1 && delimiter !== '\t') throw unclosedQuote(lineAt(text, quote));
          while (!isBoundary(text[next])) next++;
          csv += `${text.slice(start, quote)}"${text.slice(quote, next).replaceAll('"', '""')}"`;
          start = next;
        }
      }
      quote = text.indexOf('"', next);
    }
    yield { csv: `${csv}${text.slice(start, end)}\n`.replace(/\r\n?/g, '\n'), end };
    start = end;
  }
}

/** The first quote after `open` that is not doubled, or -1. */
function closingQuote(text: string, open: number): number {
  let close = text.indexOf('"', open + 1);
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  return close;
}

/**
 * Whether two quotes in a TSV are strays, as in `"big` and `5"`: they cling to words, enclose a tab, and would join
 * lines that each have as many cells as the line above.
 */
function joinsRows(text: string, open: number, close: number): boolean {
  const quoted = text.slice(open + 1, close);
  if (!quoted.includes('\t') || !/[\r\n]/.test(quoted) || quoted !== quoted.trim()) return false;
  const lineAbove = /(?<=([^\r\n]*[\r\n]*[^\r\n]*))/y;
  lineAbove.lastIndex = open;
  const above = lineAbove.exec(text)?.[1] ?? '';
  const lines = (above + text.slice(open, lineEnd(text, close, close))).split(/[\r\n]+/);
  return new Set(lines.map((line) => line.split('\t').length)).size === 1;
}

/** The first line end at or after `from`, in a row that is known to include the position `inRow`. */
function lineEnd(text: string, from: number, inRow: number): number {
  const lineBreak = /[\r\n]/g;
  lineBreak.lastIndex = from;
  const end = lineBreak.exec(text)?.index ?? text.length;
  if (end - inRow <= MAX_ROW_LENGTH) return end;
  const row = `The row at line ${lineAt(text, inRow)}`;
  throw overLimit(row, MAX_ROW_LENGTH, 'characters', 'Check that this is a CSV file and that its quotes are closed.');
}

function lineAt(text: string, position: number): string {
  let line = 1;
  for (let index = 0; index < position; index++) {
    if (text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n')) line++;
  }
  return line.toLocaleString('en');
}

function unclosedQuote(line: string): ServiceError {
  const cause = `The quote (") that opens a cell on line ${line} is never closed`;
  return new ServiceError('invalid', `${cause}, so that cell would take in the rest of the file. Close or remove it.`);
}
