import { type Compare, mergeSort } from './merge-sort.ts';
import { presort } from './presort.ts';
import { notationOf, readerOf, sampleColumns } from './sampling.ts';
import { forEachIndex, type Pause } from './steps.ts';
import type { Table } from './table.ts';
import type { DecimalMark, Value } from './values.ts';

/** Each row's place in a column's ascending order. With it, any rows sort either way without a comparison. */
export interface Ranking {
  /** Equal cells share a rank. */
  readonly ranks: Uint32Array;
  /** The ranks from this one on stay last in both directions: text among values, and then blanks. */
  readonly firstFixed: number;
  readonly blank: number;
}

const collator = new Intl.Collator('en', { numeric: true });

export async function rankColumn(table: Table, column: number, usual: DecimalMark, pause: Pause): Promise<Ranking> {
  // These leave out the blanks, and the sorts below order positions in them.
  const cells: string[] = [];
  const rowOf = new Uint32Array(table.rowCount);
  await forEachIndex(table.rowCount, pause, (row) => {
    const cell = table.cell(row, column).trim();
    if (cell !== '') rowOf[cells.push(cell) - 1] = row;
  });

  const [sample = []] = await sampleColumns(table, [column], pause, true);
  const read = readerOf(notationOf(sample, usual));
  const values: Value[] = [];
  const valued: number[] = [];
  const texts: number[] = [];
  await forEachIndex(cells.length, pause, (index) => {
    const value = read?.(cells[index] ?? '');
    if (read) values.push(value ?? 0);
    (value === undefined ? texts : valued).push(index);
  });

  const ranks = new Uint32Array(table.rowCount).fill(cells.length);
  let next = 0;
  const rank = async (items: Uint32Array, compare: Compare): Promise<void> => {
    const order = await mergeSort(items, compare, pause);
    await forEachIndex(order.length, pause, (index) => {
      const item = order[index] ?? 0;
      if (index === 0 || compare(order[index - 1] ?? 0, item) !== 0) next++;
      ranks[rowOf[item] ?? 0] = next - 1;
    });
  };

  await rank(new Uint32Array(valued), (a, b) => compareValues(values[a] ?? 0, values[b] ?? 0));
  const valueRanks = next;
  const textOrder = new Uint32Array(texts);
  await presort(textOrder, cells, pause);
  await rank(textOrder, (a, b) => (cells[a] === cells[b] ? 0 : collator.compare(cells[a] ?? '', cells[b] ?? '')));
  return { ranks, firstFixed: read ? valueRanks : next, blank: cells.length };
}

/** A counting sort, which keeps rows that tie in their given order. */
export async function sortRows(
  rows: Uint32Array,
  { ranks, firstFixed, blank }: Ranking,
  descending: boolean,
  pause: Pause,
): Promise<Uint32Array> {
  const rankAt = (index: number): number => {
    const rank = ranks[rows[index] ?? 0] ?? 0;
    return descending && rank < firstFixed ? firstFixed - 1 - rank : rank;
  };
  const places = new Uint32Array(blank + 2);
  await forEachIndex(rows.length, pause, (index) => {
    const above = rankAt(index) + 1;
    places[above] = (places[above] ?? 0) + 1;
  });
  for (let rank = 1; rank < places.length; rank++) places[rank] = (places[rank] ?? 0) + (places[rank - 1] ?? 0);

  const sorted = new Uint32Array(rows.length);
  await forEachIndex(rows.length, pause, (index) => {
    const rank = rankAt(index);
    const place = places[rank] ?? 0;
    sorted[place] = rows[index] ?? 0;
    places[rank] = place + 1;
  });
  return sorted;
}

function compareValues(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}
