import type { BuildContext } from '../../view/widget.ts';
import { rowAt, ROW_HEIGHT, HEADER_HEIGHT, TABLE_PAGE_ROWS } from './grid.ts';
import type { RowKey, TableProps } from './table-props.ts';

type Rows = Pick<TableProps<unknown, unknown>, 'rows' | 'rowKey'>;

/** The index now of the row that had an index before, if it is still there. */
export type Follow = (index: number) => number | undefined;

/** How many rows from the top of the viewport are tried for one to hold the view by. */
const ANCHOR_CANDIDATES = 16;

const pageOf = (index: number): number => index - (index % TABLE_PAGE_ROWS);

/** What one revision of a source has given. Only a build can ask for rows, so it notes them here for events to read. */
export class RowCache {
  /** The pages that the last build asked for, by their first row. */
  readonly #pages = new Map<number, readonly unknown[] | undefined>();
  /** Rows of earlier revisions, which show until theirs have loaded. */
  readonly #stale = new Map<number, unknown>();

  startBuild(): void {
    this.#pages.clear();
  }

  /** A row to show, which is asked for if it has not been. */
  load(props: Rows, index: number, cx: BuildContext<unknown>): unknown {
    const { rows } = props;
    const start = pageOf(index);
    if ('count' in rows && index >= 0 && index < rows.count && !this.#pages.has(start)) {
      const end = Math.min(rows.count, start + TABLE_PAGE_ROWS);
      const page = cx.load(`${rows.revision}:${start}:${end}`, () => rows.read(start, end));
      this.#pages.set(start, page);
    }
    return this.shown(props, index);
  }

  /** A row of the present revision, if it has loaded. */
  current({ rows }: Rows, index: number): unknown {
    return 'count' in rows ? this.#pages.get(pageOf(index))?.[index % TABLE_PAGE_ROWS] : rows[index];
  }

  shown(props: Rows, index: number): unknown {
    return 'count' in props.rows && !this.#pages.get(pageOf(index))
      ? this.#stale.get(index)
      : this.current(props, index);
  }

  /** The cache for the next revision. */
  next(follow: Follow | undefined): RowCache {
    const next = new RowCache();
    for (const [start, page] of follow ? this.#pages : []) {
      for (let offset = 0; offset < TABLE_PAGE_ROWS; offset++) {
        const row = page ? page[offset] : this.#stale.get(start + offset);
        const index = row === undefined ? undefined : follow?.(start + offset);
        if (index !== undefined) next.#stale.set(index, row);
      }
    }
    return next;
  }
}

/** Searches outwards from where a row is likely to be, so that the cost follows how far it has moved. */
export function indexOfKey({ rows, rowKey }: Rows, key: RowKey | undefined, near = 0): number | undefined {
  if (key === undefined || 'count' in rows) return undefined;
  const has = (index: number): boolean => index >= 0 && index < rows.length && rowKey(rows[index]) === key;
  for (let distance = 0; distance <= near || near + distance < rows.length; distance++) {
    if (has(near + distance)) return near + distance;
    if (has(near - distance)) return near - distance;
  }
  return undefined;
}

export function haveRowsChanged({ rows: before }: Rows, { rows }: Rows): boolean {
  if (!('count' in rows && 'count' in before)) return rows !== before;
  return rows.revision !== before.revision || rows.count !== before.count;
}

/** How the rows have moved, if that can be known. */
export function followRows(before: Rows, props: Rows): Follow | undefined {
  const [old, { rows }] = [before.rows, props];
  if (!('count' in old))
    return (index) => (index in old ? indexOfKey(props, before.rowKey(old[index]), index) : undefined);
  if (!('count' in rows)) return undefined;
  const { follow, revision } = rows;
  return revision === old.revision ? (index) => index : follow && ((index) => follow(index, old.revision));
}

/** The offset at which the rows that were in view are again. A table that is at its top stays there, and shows what arrives. */
export function offsetFollowing(y: number, follow: Follow): number {
  if (y <= 0) return y;
  const top = rowAt(y + HEADER_HEIGHT);
  for (let index = top; index < top + ANCHOR_CANDIDATES; index++) {
    const moved = follow(index);
    // A row that has left its neighbour would drag the view along.
    if (moved !== undefined && follow(index + 1) === moved + 1) return y + (moved - index) * ROW_HEIGHT;
  }
  return y;
}
