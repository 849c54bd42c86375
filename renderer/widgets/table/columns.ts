import type { Rect } from '../../../shared/geometry.ts';
import { offsetShowing } from '../../layout/scrolling.ts';
import { allowedWidth, type PlacedColumn, totalWidth } from './grid.ts';
import type { ColumnArrangement, TableColumn } from './table-props.ts';

type Column = TableColumn<unknown, unknown>;

/** Pinned columns leave at least this much of the viewport for the others, or else scroll with them. */
const MIN_SCROLLING_WIDTH = 96;

/** An arrangement with nothing left to the columns. It keeps the ids of columns that are absent for now. */
export function wholeArrangement(
  columns: readonly Column[],
  given: ColumnArrangement = {},
): Required<ColumnArrangement> {
  const idsOf = (some: readonly Column[]): string[] => some.map(({ id }) => id);
  return {
    order: [...new Set([...(given.order ?? []), ...idsOf(columns)])],
    pinned: given.pinned ?? idsOf(columns.filter(({ pinned }) => pinned)),
    hidden: given.hidden ?? idsOf(columns.filter(({ hidden }) => hidden)),
  };
}

/** The columns that show, in their order. */
export function placeColumns(columns: readonly Column[], given: ColumnArrangement | undefined): PlacedColumn[] {
  const byId = new Map<string, Column>();
  for (const column of columns) {
    if (byId.has(column.id)) throw new Error(`Two columns of a table have the id "${column.id}".`);
    byId.set(column.id, column);
  }
  const arrangement = wholeArrangement(columns, given);
  const [pinned, hidden] = [new Set(arrangement.pinned), new Set(arrangement.hidden)];
  const all = arrangement.order.flatMap((id) => byId.get(id) ?? []);
  const shown = all.filter(({ id }) => !hidden.has(id));
  let right = 0;
  // Without a header there would be no menu to bring a column back.
  return (shown.length > 0 ? shown : all.slice(0, 1))
    .toSorted((a, b) => Number(pinned.has(b.id)) - Number(pinned.has(a.id)))
    .map((column, index) => {
      const width = allowedWidth(column.width);
      right += width;
      return { ...column, pinned: pinned.has(column.id), index, width, x: right - width };
    });
}

/** How many columns stay in view in a viewport of this width. */
export function pinnedCount(columns: readonly PlacedColumn[], viewWidth: number): number {
  const count = columns.findIndex(({ pinned, x, width }) => !pinned || x + width > viewWidth - MIN_SCROLLING_WIDTH);
  return count < 0 ? columns.length : count;
}

/** The nearest sideways offset at which a column is in view, and not under the pinned ones. */
export function offsetShowingColumn(columns: readonly PlacedColumn[], index: number, viewport: Rect): number {
  const pinned = pinnedCount(columns, viewport.width);
  const inset = totalWidth(columns, pinned);
  const column = columns[index];
  if (!column || index < pinned) return viewport.x;
  return offsetShowing(viewport.x, viewport.width - inset, column.x - inset, column.width);
}

export function withMember(ids: readonly string[], id: string, isMember: boolean): string[] {
  return [...ids.filter((each) => each !== id), ...(isMember ? [id] : [])];
}

/** Puts a column in the place of another, which pins or unpins it if the other is. */
export function withColumnMoved(
  whole: Required<ColumnArrangement>,
  moved: PlacedColumn,
  target: PlacedColumn,
): ColumnArrangement {
  const others = withMember(whole.order, moved.id, false);
  return {
    ...whole,
    order: others.toSpliced(others.indexOf(target.id) + (target.index > moved.index ? 1 : 0), 0, moved.id),
    pinned: withMember(whole.pinned, moved.id, target.pinned === true),
  };
}
