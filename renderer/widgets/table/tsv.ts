const UNIT = String.raw`(?:[A-Z]{0,2}\p{Sc}|%|USD|EUR|GBP|CHF|JPY|kr|zł)`;
/** Letters right before digits, as in `US$500` or `EUR5`, would name a cell. */
const LEADING_UNIT = String.raw`(?:\p{Sc}|${UNIT}\p{Zs})(?=[\d.,])`;
const DIGITS = String.raw`[\d.,]*|\d{1,3}(?:['’\p{Zs}]\d{3}){1,10}(?:[.,]\d+)?`;
const AMOUNT = String.raw`(?:${LEADING_UNIT})?(?:${DIGITS})(?:(?<=[\d.,])e[+-]?\d+)?(?:(?<=\d)\p{Zs}?${UNIT})?`;
const TELEPHONE = String.raw`\+\d+(?:\p{Zs}\d+)+$`;

/** What a spreadsheet would work out and not show: a formula, or a sign before anything but an amount. */
const FORMULA = new RegExp(`^'*(?:[=@]|(?=${TELEPHONE})|[+-](?!${AMOUNT}$)).`, 'isu');

/** A quoted cell. Its closing quote must end the cell: spreadsheets take any other quote as text. */
function quotedAt(text: string, start: number): { readonly cell: string; readonly end: number } | undefined {
  if (text[start] !== '"') return undefined;
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0 || !'\t\r\n'.includes(text.charAt(close + 1))) return undefined;
  return {
    cell: text
      .slice(start + 1, close)
      .replaceAll('""', '"')
      .replaceAll('\r\n', '\n'),
    end: close + 1,
  };
}

/** Tab-separated text as spreadsheets put it on the clipboard. A line break at its end starts no row. */
export function readTsv(text: string): string[][] {
  const separator = /\t|\r\n?|\n|$/g;
  const rows: string[][] = [];
  let cells: string[] = [];
  let at = 0;
  do {
    const quoted = quotedAt(text, at);
    separator.lastIndex = quoted?.end ?? at;
    const found = separator.exec(text);
    const end = found?.index ?? text.length;
    const cell = quoted?.cell ?? text.slice(at, end);
    cells.push(cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
    at = end + (found?.[0].length ?? 0);
    if (found?.[0] === '\t') continue;
    rows.push(cells);
    cells = [];
  } while (at < text.length || cells.length > 0);
  return rows;
}

/** One row as a line that spreadsheets read back. An apostrophe keeps a cell that looks like a formula from running as one. */
export function tsvLine(cells: readonly string[]): string {
  return cells
    .map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell))
    .map((cell) => (/^"|[\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join('\t');
}

/** Lines as one text. An empty last line is ended, or it would be read as no row. */
export function joinTsvLines(lines: readonly string[]): string {
  return lines.join('\n') + (lines.at(-1) === '' ? '\n' : '');
}
