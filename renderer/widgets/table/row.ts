import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { cellViews } from './cell-views.ts';
import { actionsOf, cellParts, paintCells, type RowProps } from './cells.ts';
import { columnsIn, type PlacedColumn, pinnedEdge, ROW_HEIGHT, rowTop, totalWidth } from './grid.ts';

const pinnedIn = ({ columns, pinned }: RowProps): PlacedColumn[] => columns.slice(0, pinned);

const pinnedPart: Widget<RowProps & { readonly isHovered: boolean }> = {
  layout: ({ columns, pinned }) => ({
    pin: 'start',
    place: { x: 0, y: 0, width: totalWidth(columns, pinned), height: ROW_HEIGHT },
  }),
  children: (props) => cellViews(props, pinnedIn(props)),
  paint: (props, cx) => [...paintCells(props, pinnedIn(props), props.isHovered, cx), pinnedEdge(cx)],
  semantics: (props) => ({ role: 'generic', parts: cellParts(props, pinnedIn(props)) }),
};

/** One node for the whole row, and one for its pinned part: their cells are commands and semantic parts, and cost no layout. */
const widget: Widget<RowProps> = {
  layout: ({ index, width }) => ({ place: { x: 0, y: rowTop(index), width, height: ROW_HEIGHT } }),
  children: (props, cx) => [
    ...cellViews(props, columnsIn(props)),
    props.pinned > 0 && { ...viewOf(pinnedPart, { ...props, isHovered: cx.hovered }), id: undefined, key: ':pinned' },
  ],
  paint: (props, cx) => paintCells(props, columnsIn(props), cx.hovered, cx),
  semantics(props) {
    const { row, index, selected, selectsCells, level, position, setSize } = props;
    if (row === undefined) return undefined;
    return {
      role: 'row',
      rowIndex: index + 2,
      selected: selectsCells ? undefined : selected,
      level,
      position,
      setSize,
      parts: cellParts(props, columnsIn(props)),
      actions: actionsOf(props),
    };
  },
};

export function tableRow(props: RowProps): View {
  return viewOf(widget, props);
}
