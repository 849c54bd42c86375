import { Recent } from '../data/recent.ts';
import { readerOf } from '../data/sampling.ts';
import { Selections } from '../data/selections.ts';
import { forEachIndex, type Pause } from '../data/steps.ts';
import type { Table } from '../data/table.ts';
import type { ColumnInfo } from '../data/types.ts';
import type { DecimalMark } from '../data/values.ts';
import { startOf } from '../format.ts';
import { type Bin, binOf, numberBins, timeBins } from './bins.ts';
import type { Datum, Field, Request, Series } from './types.ts';

/** A column's rows, sorted into groups. A row that is in none has -1. */
interface Grouping {
  readonly groupOf: Int32Array;
  readonly count: number;
  nameOf(group: number): Pick<Bin, 'label' | 'tick'> | undefined;
}

/** More bars than this cannot be labelled. */
const MAX_BARS = 20;
const MAX_LABEL_LENGTH = 200;
/** Sums of larger numbers could overflow. */
const MAX_VALUE = 1e290;
/** A sum that is this small beside its terms is what rounding has left of 0. */
const ROUNDING = 1e-14;
const DAY_MS = 86_400_000;

/** A table, as a chart asks about it. A column is read once, so that a new filter or selection costs only a sum. */
export class Dataset {
  readonly fields: readonly Field[];
  readonly #table: Table;
  readonly #columns: readonly ColumnInfo[];
  readonly #selections: Selections;
  readonly #values = new Recent<number, Float64Array>(3);
  readonly #groupings = new Recent<number, Grouping>(2);
  #last: { readonly key: string; readonly rows: Uint32Array } | undefined;

  constructor(table: Table, columns: readonly ColumnInfo[], mark: DecimalMark) {
    this.#table = table;
    this.#columns = columns;
    this.#selections = new Selections(table, mark);
    this.fields = columns.map(({ name, kind }, index) => ({ index, name, kind }));
  }

  async series({ filter, sort, selection, ...choice }: Request, pause: Pause): Promise<Series> {
    const { kind = 'text' } = this.fields[choice.group] ?? {};
    // The order matters only for telling which rows are selected.
    const query = { filter, sort: selection && sort };
    const key = JSON.stringify(query);
    const rows = this.#last?.key === key ? this.#last.rows : await this.#selections.run(query, pause);
    this.#last = { key, rows };
    const grouping = await this.#groupingOf(choice.group, pause);
    const values = choice.measure === undefined ? undefined : await this.#valuesOf(choice.measure, pause);

    const { start = 0, end = 0 } = selection ?? {};
    const [sums, sizes] = [new Float64Array(grouping.count), new Float64Array(grouping.count)];
    const tally = (): Uint32Array => new Uint32Array(grouping.count);
    const [counts, summed, selected] = [tally(), tally(), tally()];
    await forEachIndex(rows.length, pause, (place) => {
      const row = rows[place] ?? 0;
      const group = grouping.groupOf[row] ?? -1;
      if (group < 0) return;
      add(counts, group, 1);
      if (place >= start && place < end) add(selected, group, 1);
      const value = values?.[row] ?? NaN;
      if (Number.isNaN(value)) return;
      add(sums, group, value);
      add(sizes, group, Math.abs(value));
      add(summed, group, 1);
    });

    const leftOut = counts.reduce((rest, count) => rest - count, rows.length);
    const valueOf = (group: number): number | undefined => {
      if (!values) return counts[group];
      const [total = 0, size = 0, count = 0] = [sums[group], sizes[group], summed[group]];
      const sum = Math.abs(total) < size * ROUNDING ? 0 : total;
      return choice.summary === 'sum' ? sum : count > 0 ? sum / count : undefined;
    };
    const pointOf = (group: number): Datum => ({
      key: String(group),
      label: grouping.nameOf(group)?.label ?? '',
      tick: grouping.nameOf(group)?.tick ?? '',
      value: valueOf(group),
      rows: counts[group] ?? 0,
      selected: selected[group] ?? 0,
    });
    const shown = kind === 'text' ? largest(counts, valueOf) : [...counts.keys()];
    return {
      choice,
      kind,
      points: rows.length > leftOut ? shown.map(pointOf) : [],
      groups: kind === 'text' ? counts.reduce((total, count) => total + Math.sign(count), 0) : shown.length,
      rows: rows.length,
      selected: Math.max(0, Math.min(end, rows.length) - start),
      leftOut,
    };
  }

  /** NaN stands for a cell that has no value. */
  async #valuesOf(column: number, pause: Pause): Promise<Float64Array> {
    const known = this.#values.get(column);
    if (known) return known;
    const table = this.#table;
    const read = readerOf(this.#columns[column] ?? { kind: 'text' });
    const values = new Float64Array(table.rowCount);
    await forEachIndex(table.rowCount, pause, (row) => {
      const value = Number(read?.(table.cell(row, column)));
      values[row] = Math.abs(value) <= MAX_VALUE ? value : NaN;
    });
    return this.#values.set(column, values);
  }

  /** The groups come from the whole table, so that the axis holds still while the user filters. */
  async #groupingOf(column: number, pause: Pause): Promise<Grouping> {
    const { kind } = this.fields[column] ?? {};
    return (
      this.#groupings.get(column) ??
      this.#groupings.set(
        column,
        kind === 'number' || kind === 'date'
          ? await byBins(await this.#valuesOf(column, pause), kind, pause)
          : await byText(this.#table, column, pause),
      )
    );
  }
}

function add(totals: Float64Array | Uint32Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

async function byText(table: Table, column: number, pause: Pause): Promise<Grouping> {
  const groups = new Map<string, number>();
  const groupOf = new Int32Array(table.rowCount);
  await forEachIndex(table.rowCount, pause, (row) => {
    const cell = table.cell(row, column).trim();
    const group = groups.get(cell) ?? groups.size;
    if (group === groups.size) groups.set(cell, group);
    groupOf[row] = group;
  });
  const names = [...groups.keys()];
  const nameOf = (group: number): Pick<Bin, 'label' | 'tick'> => {
    const label = startOf(names[group] ?? '', MAX_LABEL_LENGTH).replaceAll(/\s+/g, ' ') || '(blank)';
    return { label, tick: label };
  };
  return { groupOf, count: names.length, nameOf };
}

async function byBins(values: Float64Array, kind: 'number' | 'date', pause: Pause): Promise<Grouping> {
  const unit = kind === 'date' ? DAY_MS : 1;
  let [low, high, isWhole] = [Infinity, -Infinity, true];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
    isWhole &&= value % unit === 0;
  }
  const bins = low > high ? [] : kind === 'date' ? timeBins(low, high, !isWhole) : numberBins(low, high, isWhole);
  const groupOf = new Int32Array(values.length);
  await forEachIndex(values.length, pause, (row) => {
    const value = values[row] ?? NaN;
    groupOf[row] = Number.isNaN(value) ? -1 : binOf(bins, value);
  });
  return { groupOf, count: bins.length, nameOf: (group) => bins[group] };
}

/** The groups whose values are furthest from zero, from the highest value down. There may be millions to choose from. */
function largest(counts: Uint32Array, valueOf: (group: number) => number | undefined): number[] {
  const sizeOf = (group: number): number => Math.abs(valueOf(group) ?? 0);
  const best: number[] = [];
  counts.forEach((count, group) => {
    const last = best[MAX_BARS - 1];
    if (count === 0 || (last !== undefined && sizeOf(group) <= sizeOf(last))) return;
    best.splice(best.findLastIndex((each) => sizeOf(each) >= sizeOf(group)) + 1, 0, group);
    best.length = Math.min(best.length, MAX_BARS);
  });
  return best.sort((a, b) => (valueOf(b) ?? 0) - (valueOf(a) ?? 0));
}
