import { clamp } from '../../../shared/geometry.ts';
import { type Findable, type Match, offsetAround } from '../../find/findable.ts';
import type { FindQuery } from '../../find/query.ts';
import { isServiceTask, type ServiceTask, type TaskScope } from '../../runtime/service-task.ts';
import type { PaintContext } from '../../view/widget.ts';
import { HEADER_HEIGHT, HEADER_ROW, itemOf, type PlacedColumn, ROW_HEIGHT, rowTop, TABLE_PAGE_ROWS } from './grid.ts';
import { offsetShowingColumn, pinnedCount } from './columns.ts';
import { setCursor } from './cursor.ts';
import { type Props, rowCount, type State } from './state.ts';
import type { RowSource } from './table-props.ts';

/** How many cells Find searches at a time. */
const STEP_CELLS = 5000;

/** A table as Find reads it: the header and then each row are the items, and the columns their parts. */
export function findableTable(props: Props, cx: PaintContext<State>): Findable<State> {
  const { rows } = props;
  const { columns } = cx.state;
  const source = 'count' in rows ? rows : undefined;
  // The source would count what hidden columns hold.
  const countMatches = columns.length === props.columns.length ? source?.countMatches : undefined;
  const inHeader = (query: FindQuery, start: number): Match[] =>
    start > 0 ? [] : matchesOf(columns, query, HEADER_ROW, ({ title }) => title);
  const inRows = (query: FindQuery, start: number, page: readonly unknown[]): Match[] =>
    page.flatMap((row, offset) =>
      row === undefined ? [] : matchesOf(columns, query, start + offset, ({ cell }) => cell(row)),
    );
  const rowsOf = (start: number, end: number): [number, number] => [Math.max(0, start - 1), end - 1];

  return {
    length: rowCount(props) + 1,
    step: clamp(Math.floor(STEP_CELLS / columns.length), 1, 1000) * (countMatches ? 2 : 1),
    inputs: [source ? source.revision : rows, ...columns.flatMap(({ title, cell }) => [title, cell])],
    search(query, start, end, scope) {
      const [first, last] = rowsOf(start, end);
      const all = (page: readonly unknown[]): Match[] => [...inHeader(query, start), ...inRows(query, first, page)];
      return 'count' in rows ? readRows(rows, first, last, scope).then(all) : all(rows.slice(first, last));
    },
    count:
      countMatches &&
      (async (query, start, end, scope) =>
        inHeader(query, start).length + (await valueOf(countMatches(query.text, ...rowsOf(start, end)), scope))),
    start() {
      const { y, height } = cx.viewport;
      const first = Math.ceil(y / ROW_HEIGHT);
      const { value = -1 } = cx.state.selected;
      if (cx.focused && value >= first && rowTop(value) < y + height) return { index: itemOf(value) };
      return { index: y === 0 ? 0 : itemOf(first) };
    },
    reveal({ index, part = 0 }, events) {
      const { viewport } = events;
      const top = rowTop(index - 1) - HEADER_HEIGHT;
      events.scrollTo({
        x: offsetShowingColumn(columns, part, viewport),
        y: index === 0 ? viewport.y : offsetAround(viewport.y, viewport.height - HEADER_HEIGHT, top, ROW_HEIGHT),
      });
    },
    rectOf({ index, part = 0 }) {
      const { x = 0, width = 0 } = columns[part] ?? {};
      const y = index === 0 ? 0 : rowTop(index - 1) - cx.viewport.y;
      const scrolled = part < pinnedCount(columns, cx.size.width) ? 0 : cx.viewport.x;
      return { x: x - scrolled, y, width: Math.min(width, cx.size.width), height: ROW_HEIGHT };
    },
    select: ({ index, part = 0 }, events) => setCursor(props, { row: index - 1, column: part }, events),
  };
}

function matchesOf(
  columns: readonly PlacedColumn[],
  query: FindQuery,
  row: number,
  textOf: (column: PlacedColumn) => string,
): Match[] {
  return columns.flatMap((column) =>
    query.rangesIn(textOf(column)).map((range) => ({ index: itemOf(row), part: column.index, ...range })),
  );
}

/** A source is never asked for more than a page. */
async function readRows(source: RowSource<unknown>, start: number, end: number, scope: TaskScope): Promise<unknown[]> {
  const rows: unknown[] = [];
  for (let from = start; from < end && !scope.signal.aborted; from += TABLE_PAGE_ROWS) {
    const page = await valueOf(source.read(from, Math.min(end, from + TABLE_PAGE_ROWS)), scope);
    page.forEach((row, offset) => (rows[from - start + offset] = row));
  }
  return rows;
}

function valueOf<Value>(answer: Value | ServiceTask<Value>, { run }: TaskScope): Value | Promise<Value> {
  return isServiceTask(answer) ? run(answer) : answer;
}
