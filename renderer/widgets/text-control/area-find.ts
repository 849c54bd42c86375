import type { Found, Match } from '../../find/findable.ts';
import type { Mark } from '../../find/marks.ts';
import type { FindQuery } from '../../find/query.ts';
import type { Row } from '../../text/rows.ts';
import type { TextDocument } from '../../text/text-document.ts';

/** How many characters Find searches at a time. */
export const FIND_STEP = 16_384;

/** The matches that start in a range of a text. Each character is an item, so a match's index is its offset. */
export function matchesIn(doc: TextDocument, query: FindQuery, start: number, end: number): Match[] {
  // A match may run past the end, with accents that the query lacks. One before the start may rule out one within.
  const margin = 256 + 4 * query.text.length;
  const base = Math.max(0, start - margin);
  return query
    .rangesIn(doc.slice(base, end + margin))
    .map(({ from, to }) => ({ index: base + from, from: base + from, to: base + to }))
    .filter(({ from }) => from >= start && from < end);
}

/** What to highlight in each of some consecutive rows, in its line's offsets. */
export function marksByRow(doc: TextDocument, { query, current }: Found, rows: readonly Row[]): (Mark[] | undefined)[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const matches = matchesIn(doc, query, first.base + first.line.from - 4 * query.text.length, last.base + last.line.to);
  return rows.map(({ base, line }) => {
    const marks = matches
      .filter(({ from, to }) => to > base + line.from && from < base + line.to)
      .map(({ from, to }) => ({ from: from - base, to: to - base, isCurrent: from === current?.from }));
    return marks.length > 0 ? marks : undefined;
  });
}
