export interface Dialect {
  readonly delimiter: string;
  /** Where the rows begin in the text. */
  readonly start: number;
}

/** The delimiter of a file with one column: a character that decoded text never contains. */
const NO_DELIMITER = '\0';

/** The rarer a character is inside cells, the earlier it comes, because the first wins a tie. */
const DELIMITERS = ['\t', ';', ','];

const SAMPLE_LENGTH = 256 * 1024;
const SAMPLE_LINES = 200;

const EXCEL_HINT = /^"?sep=([^"\r\n])"?[,;\t]*(?:[\r\n]|$)/i;
const QUOTED_CELL = /"(?<=(?:^|[,;\t\r\n]) *")[^"]*(?:""[^"]*)*"(?= *(?:[,;\t\r\n]|$))/g;
/** Commas and semicolons as sentences and numbers use them: `Doe, Jane`, `1.234,5` and `1,234,567.8`. */
const PUNCTUATION = /[,;] |(?<![\w,.])(?:\d[\d.]*,\d+|\d{1,3}(?:,\d{3}){1,3}(?:\.\d+)?)(?![\w,.])/g;

/** Finds the delimiter. Papa Parse's own guess reads ten lines, and titles and decimal commas mislead it. */
export function detectDialect(text: string): Dialect {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const hint = EXCEL_HINT.exec(sample);
  if (hint?.[1]) return { delimiter: hint[1], start: hint[0].length };

  const unquoted = sample.replace(QUOTED_CELL, 'cell');
  const lines = unquoted
    .split(/[\r\n]/)
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE_LINES);
  // The sample's end may fall inside a line.
  if (text.length > SAMPLE_LENGTH && lines.length > 1) lines.pop();

  const scores = DELIMITERS.map((delimiter) => score(lines, delimiter));
  const best = Math.max(...scores);
  const delimiter = best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
  // With one column, blank rows such as `,,,` are all that can show a delimiter.
  return { delimiter: delimiter ?? /^([,;])\1*$/m.exec(unquoted)?.[1] ?? NO_DELIMITER, start: 0 };
}

/** How well a delimiter explains the lines. Zero means that it is only text inside the cells. */
function score(lines: readonly string[], delimiter: string): number {
  const has = (line: string): boolean => line.includes(delimiter);
  const first = lines.findIndex(has);
  if (first === -1) return 0;
  const body = lines.slice(first);
  const delimited = body.filter(has);
  const clear = body.map((line) => has(line.replace(PUNCTUATION, '')));
  const clearCount = clear.filter(Boolean).length;
  const even = new Set(body.map((line) => line.split(delimiter).length)).size === 1;
  const common = delimited.length > Math.max(1, body.length / 2);
  const namesOverNumbers = even && !/\d/.test(body[0] ?? '') && body.slice(1).every((line) => /\d/.test(line));

  const plausible =
    first === 0 ? even || common || clear[0] : common && (clearCount > body.length / 2 || namesOverNumbers || clear[0]);
  if (!plausible) return 0;
  // Cutting every line into as many cells outweighs the rest, and what may be punctuation counts for little.
  return (first === 0 && even ? 2 * lines.length : 0) + clearCount + delimited.length / SAMPLE_LINES;
}
