type Cells = readonly string[];

/** How many rows `findHeader` needs to see. */
export const HEADER_SAMPLE_ROWS = 200;

/** The label of a note, such as `Exported by`. */
const BYLINE = /^\w+ed (?:by|on|at|from)$/i;

/**
 * The header's index among a file's first rows, which have no empty cells at their ends. The rows above it are titles.
 * In doubt it takes the earlier row, so that no record is moved out of the table.
 */
export function findHeader(rows: readonly Cells[]): number {
  const lower = rows.slice(Math.floor(rows.length / 2));
  const widths = lower.map((row) => row.length).sort((a, b) => a - b);
  const width = Math.max(2, widths[Math.floor(widths.length / 2)] ?? 0);
  const spaced = lower.filter(isSentence).length > lower.filter((row) => row.length > 1).length / 2;

  const isText = (row: Cells): boolean =>
    (isSentence(row) && !spaced) || (row.length < width && row.filter((cell) => cell.trim() !== '').length === 1);
  const firstSplit = rows.findIndex((row) => !isText(row));
  const firstFull = rows.findIndex((row) => !isText(row) && row.length >= width);
  const end = firstFull === -1 ? firstSplit : firstFull;
  if (end <= 0) return 0;
  const [splitEvidence, evidence] = [firstSplit, end].map((index) => evidenceOfHeader(rows, index));

  const isTitle = (row: Cells): boolean => {
    if (isText(row)) {
      // `Name, Email, City` is a header if the row below shows no sign of being one.
      if (row.length >= width && isNames(row) && row === rows[end - 1] && evidence === 'weak') return false;
      if (/\S\s+\S/.test(row.join(','))) return true;
      // One word above rows of data is a header that names only one column.
      const below = [splitEvidence, evidence];
      return below.includes('strong') || (below.includes('weak') && row.length === 1);
    }
    // A short row is either a header that leaves columns unnamed, or a note such as `Exported,2024-05-01`.
    const isNote = row.some((cell) => kindOf(cell) !== 'text' || /^#\s|:$/.test(cell)) || BYLINE.test(row[0] ?? '');
    return evidence === 'strong' || (evidence === 'weak' && isNote);
  };
  const shortHeader = rows.slice(0, end).findIndex((row) => !isTitle(row));
  if (shortHeader !== -1) return shortHeader;
  // However much it reads as a title, the line above the first record is the header.
  let header = end;
  while (header > 0 && evidenceOfHeader(rows, header) === 'none') header--;
  return header;
}

/** Whether the row is a line of text that was cut at its commas, as `Sales, by region` and `All 1,234 rows` are. */
function isSentence(row: Cells): boolean {
  const text = row.join(',').replace(/ \d{1,3}(?:,\d{3})+ /g, ' ');
  return row.length > 1 && !/,(?! )/.test(text);
}

/** Names all start alike, where a sentence has its capital only at the start. */
function isNames(row: Cells): boolean {
  return [/^\s*\p{Lu}/u, /^\s*[\p{Ll}\p{Lo}]/u].some((start) => row.every((cell) => start.test(cell)));
}

/** Strong if the row differs in kind from the values below it, weak if all is text, and none if it looks like them. */
function evidenceOfHeader(rows: readonly Cells[], index: number): 'strong' | 'weak' | 'none' {
  const names = rows[index]?.slice(1) ?? [];
  // Columns numbered from 1, as months and weeks are, look like the values below them.
  if (names.length > 1 && names.every((name, column) => Number(name) === column + 1)) return 'weak';
  const below = rows.slice(index + 1);
  let evidence: 'strong' | 'weak' = 'weak';
  for (const [column, cell] of (rows[index] ?? []).entries()) {
    const kind = kindOf(cell);
    const kinds = below.map((row) => kindOf(row[column] ?? '')).filter((other) => other !== 'blank');
    const alike = kinds.filter((other) => other === kind).length;
    if (kind === 'blank' || kinds.length === 0) continue;
    if (alike < kinds.length / 4 && kinds.some((other) => other !== 'text')) evidence = 'strong';
    else if (kind !== 'text') return 'none';
  }
  return evidence;
}

/** Years are apart from other numbers because they often name columns. */
function kindOf(cell: string): 'blank' | 'year' | 'date' | 'number' | 'text' {
  const text = cell.trim();
  if (text === '') return 'blank';
  if (/^(?:19|20)\d\d$/.test(text)) return 'year';
  if (/^\d{1,4}[-/.]\d\d?[-/.]\d/.test(text)) return 'date';
  return /^[-+(]?\p{Sc}?\.?\d[\d.,\s]*[%)\p{Sc}]?$/u.test(text) ? 'number' : 'text';
}
