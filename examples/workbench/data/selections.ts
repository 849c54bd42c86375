import { FindQuery, ServiceError, TABLE_PAGE_ROWS, tsvLine } from 'casement';
import { MAX_COPIED_LENGTH, MAX_SHOWN_LENGTH } from './limits.ts';
import { shorten } from './columns.ts';
import { filterRows } from './filter.ts';
import { Recent } from './recent.ts';
import { rankColumn, type Ranking, sortRows } from './sort.ts';
import { indices, type Pause } from './steps.ts';
import { SEPARATOR, type Table } from './table.ts';
import type { Query, Row, Selection } from './types.ts';
import type { DecimalMark } from './values.ts';

/** Counts across tables, so that an id from an earlier load names nothing. */
let nextId = 0;

/**
 * Answers queries on one table. The worker cannot tell which result the window shows, since a result may be dropped on
 * its way. So it remembers many queries, which are small, and runs one again if its rows are asked for and are gone.
 */
export class Selections {
  readonly #queries = new Recent<number, Query>(10_000);
  readonly #results = new Recent<number, Uint32Array>(4);
  readonly #matches = new Recent<string, Uint32Array>(8);
  readonly #rankings = new Recent<number, Ranking>(4);
  readonly #all: Uint32Array;

  constructor(
    private readonly table: Table,
    private readonly decimalMark: DecimalMark,
  ) {
    this.#all = indices(table.rowCount);
  }

  async select(query: Query, pause: Pause): Promise<Selection> {
    const rows = await this.run(query, pause);
    const id = nextId++;
    this.#queries.set(id, query);
    this.#results.set(id, rows);
    return { id, count: rows.length, total: this.table.rowCount, head: this.#page(rows, 0, TABLE_PAGE_ROWS) };
  }

  /** Rows for the grid, with giant cells cut short. An unknown selection has none. */
  async rows(id: number, start: number, end: number, pause: Pause): Promise<Row[]> {
    return this.#page(await this.#resultOf(id, pause), start, end);
  }

  /** How often Find's query occurs in what the grid has of these rows. */
  async countMatches(id: number, text: string, start: number, end: number, pause: Pause): Promise<number> {
    const query = new FindQuery(text);
    let count = 0;
    for (const row of (await this.#resultOf(id, pause)).subarray(start, end)) {
      const packed = this.table.packedRow(row);
      // A short row has no cell to cut, and no match spans its separators.
      const isWhole = packed.length <= MAX_SHOWN_LENGTH && !text.includes(SEPARATOR);
      for (const cell of isWhole ? [packed] : this.table.cells(row).map(shorten)) count += query.rangesIn(cell).length;
    }
    return count;
  }

  /** One row with its cells whole. */
  async record(id: number, index: number, pause: Pause): Promise<Row | undefined> {
    const row = (await this.#resultOf(id, pause))[index];
    return row === undefined ? undefined : { number: row + 1, cells: this.table.cells(row) };
  }

  /** Rows as tab-separated lines. */
  async text(id: number, start: number, end: number, pause: Pause): Promise<string> {
    const lines: string[] = [];
    let length = 0;
    for (const row of (await this.#resultOf(id, pause)).subarray(start, end)) {
      const line = tsvLine(this.table.cells(row));
      length += line.length + 1;
      if (length > MAX_COPIED_LENGTH) {
        throw new ServiceError(
          'too-large',
          `That is too much to copy at once. Up to ${lines.length.toLocaleString('en')} of these rows fit.`,
        );
      }
      lines.push(line);
      await pause();
    }
    return lines.join('\n');
  }

  #page(rows: Uint32Array, start: number, end: number): Row[] {
    const page = rows.subarray(Math.max(0, start), Math.max(0, end));
    return Array.from(page, (row) => ({ number: row + 1, cells: this.table.cells(row).map(shorten) }));
  }

  async #resultOf(id: number, pause: Pause): Promise<Uint32Array> {
    const query = this.#queries.get(id);
    if (!query) return new Uint32Array();
    return this.#results.get(id) ?? this.#results.set(id, await this.run(query, pause));
  }

  /** The table's rows that answer a query, counted from 0. */
  async run({ filter, sort = [] }: Query, pause: Pause): Promise<Uint32Array> {
    let rows = await this.#matching(filter, pause);
    // Each sort is stable, so the last key goes first.
    for (const { column, descending } of sort.toReversed()) {
      const ranking =
        this.#rankings.get(column) ??
        this.#rankings.set(column, await rankColumn(this.table, column, this.decimalMark, pause));
      rows = await sortRows(rows, ranking, descending, pause);
    }
    return rows;
  }

  async #matching(filter: string, pause: Pause): Promise<Uint32Array> {
    // Only rows that contain a part of the text can contain all of it, so each keystroke searches fewer.
    const parts = this.#matches.keys().filter((earlier) => filter.includes(earlier));
    const [longest = ''] = parts.sort((a, b) => b.length - a.length);
    const candidates = this.#matches.get(longest) ?? this.#all;
    if (longest === filter) return candidates;
    return this.#matches.set(filter, await filterRows(this.table, candidates, filter, pause));
  }
}
