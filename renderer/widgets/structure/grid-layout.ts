import type { Alignment } from '../../layout/layout-style.ts';
import { resolveSpace, type Space } from '../../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf, type WidgetView } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { type BoxProps, column } from '../box.ts';
import { type Area, checkTrack, placeCells, type Placing, sizeTracks, type Span, type Track } from './grid-tracks.ts';

interface CellAlignment {
  /** Where a view lies in its cell. The default is `stretch`, which fills it unless the view has a size. */
  readonly alignX?: Alignment;
  readonly alignY?: Alignment;
}

export interface GridLayoutProps extends Omit<BoxProps, 'align' | 'justify' | 'wrap' | 'onFileDrop'>, CellAlignment {
  readonly columns: readonly Track[];
  /** Rows past these are `auto`. */
  readonly rows?: readonly Track[];
  /** Each replaces `gap` on its axis. */
  readonly columnGap?: Space;
  readonly rowGap?: Space;
}

/** A cell that leaves out its `column` or its `row` takes the next free place. */
export interface GridCellProps extends Placing, CellAlignment {}

interface Props extends Pick<GridLayoutProps, 'columns' | 'columnGap' | 'rowGap'> {
  readonly rows: readonly Track[];
  readonly areas: readonly Area[];
  readonly children: readonly Child<unknown>[];
}

type CellProps = GridCellProps & { readonly content: View<unknown> };

const cell: Widget<CellProps> = {
  wraps: true,
  layout: ({ alignX, alignY = 'stretch' }) =>
    alignY === 'stretch' ? { align: alignX, stretches: true } : { align: alignX, justify: alignY },
  children: ({ content }) => [content],
};

const grid: Widget<Props> = {
  layout: () => ({ grow: 1, height: 'auto' }),
  children: ({ children }) => children,
  arrange({ columns, rows, areas, columnGap, rowGap }, cx, room, measure) {
    const across = axisOf(
      columns,
      areas.map((area) => area.columns),
      (index) => measure(index).width,
      room.width,
      columnGap,
      true,
      cx,
    );
    const need = (index: number): number => measure(index, across.cells[index]?.length).height;
    const down = axisOf(
      rows,
      areas.map((area) => area.rows),
      need,
      room.height,
      rowGap,
      false,
      cx,
    );
    const places = across.cells.map(({ at, length }, index) => ({
      x: at,
      width: length,
      y: down.cells[index]?.at ?? 0,
      height: down.cells[index]?.length ?? 0,
    }));
    return { width: across.whole, height: down.whole, places };
  },
};

/** Where each cell lies along one axis. Edges are on device pixels, so that every cell of a track has the same. */
function axisOf(
  tracks: readonly Track[],
  spans: readonly Span[],
  need: (cell: number) => number,
  room: number,
  space: Space | undefined,
  squeezes: boolean,
  cx: Context<unknown>,
): { readonly whole: number; readonly cells: readonly { readonly at: number; readonly length: number }[] } {
  const gap = cx.snap(resolveSpace(cx.theme, space) ?? 0);
  let end = 0;
  const edges = [
    0,
    ...sizeTracks(tracks, spans, need, { room, gap, squeezes }).map((length) => cx.snap((end += length + gap))),
  ];
  const cells = spans.map(({ start, count }) => {
    const at = edges[start] ?? 0;
    return { at, length: Math.max(0, (edges[start + count] ?? 0) - gap - at) };
  });
  return { whole: Math.max(0, cx.snap(end) - gap), cells };
}

function isCell(view: View<unknown>): view is WidgetView & { readonly props: CellProps } {
  return 'widget' in view && view.widget === cell;
}

/** Children in columns and rows that line up. They fill the grid in reading order, unless `gridCell` places them. */
export function gridLayout<C extends Child<unknown> = never>(
  { columns, rows = [], gap, columnGap = gap, rowGap = gap, alignX, alignY, ...box }: GridLayoutProps,
  children: readonly C[],
): View<MessageOf<C>> {
  if (columns.length === 0) throw new RangeError('A grid needs at least one column.');
  for (const track of [...columns, ...rows]) checkTrack(track);
  const cells = children.map((child: Child<unknown>) => {
    if (!child) return undefined;
    const view = isCell(child) ? child : { key: child.key, widget: cell, props: { content: child } };
    return { ...view, props: { alignX, alignY, ...view.props } };
  });
  const areas = placeCells(
    cells.flatMap((each): CellProps[] => (each ? [each.props] : [])),
    columns.length,
  );
  const rowCount = areas.reduce((most, area) => Math.max(most, area.rows.start + area.rows.count), rows.length);
  const allRows = Array.from({ length: rowCount }, (_, index) => rows[index] ?? 'auto');
  const inner: View = viewOf(grid, { columns, rows: allRows, columnGap, rowGap, areas, children: cells });
  return column(box, [inner]);
}

/** Gives a child of `gridLayout` a place, a span or an alignment. It must be the grid's own child, outside any `memo`. */
export function gridCell<Msg>(props: GridCellProps, content: View<Msg>): View<Msg> {
  return viewOf(cell, { ...props, content, key: content.key });
}
