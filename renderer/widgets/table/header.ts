import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import {
  allowedWidth,
  columnsIn,
  type ColumnWindow,
  HEADER_HEIGHT,
  pinnedEdge,
  type PlacedColumn,
  totalWidth,
} from './grid.ts';
import { headerCell } from './header-cell.ts';
import type { TableProps, TableSort } from './table-props.ts';

export interface HeaderProps extends ColumnWindow {
  readonly id: string;
  /** Absent if the table cannot be sorted. */
  readonly sort: readonly TableSort[] | undefined;
  readonly showsCursor: boolean;
  readonly onResize: TableProps<unknown, unknown>['onResize'];
  readonly hasMenu: boolean;
  /** The open menu of the cursor's column. */
  readonly menu: View<unknown> | undefined;
  /** The column that the cursor's is being dragged over. */
  readonly over: number | undefined;
}

const HANDLE_WIDTH = 10;

/** The state is the column's width less the pointer's x at the press. That x is the window's, because resizing can scroll. */
const handle: Widget<
  { readonly column: PlacedColumn; readonly onResize: NonNullable<HeaderProps['onResize']> },
  number
> = {
  state: (_, previous) => previous?.state ?? 0,
  layout: ({ column }) => ({
    place: { x: column.x + column.width - HANDLE_WIDTH / 2, y: 0, width: HANDLE_WIDTH, height: HEADER_HEIGHT },
  }),
  behavior: () => ({ cursor: 'col-resize' }),
  touchDrag: () => 'horizontal',
  paint: (_, cx) =>
    cx.hovered || cx.pressed
      ? [{ type: 'rect', x: HANDLE_WIDTH / 2 - 2, y: 0, width: 3, height: HEADER_HEIGHT, color: cx.color('accent') }]
      : [],
  event({ column, onResize }, event, cx) {
    if (event.type === 'pointer-down') cx.setState(column.width - event.inWindow.x);
    else if (event.type === 'pointer-move') cx.send(onResize(column.id, allowedWidth(cx.state + event.inWindow.x)));
    else return false;
    return true;
  },
};

function cellsOf(props: HeaderProps, columns: readonly PlacedColumn[]): View<unknown>[] {
  const { id, sort, cursor, showsCursor, onResize, query, match, hasMenu, menu, over } = props;
  const cells = columns.map((column) => {
    const rank = sort?.findIndex((key) => key.column === column.id) ?? -1;
    const active = column.index === cursor;
    return headerCell({
      id: `${id}.${column.id}`,
      column,
      sortable: sort !== undefined && column.sortable !== false,
      query,
      match,
      sort: sort?.[rank]?.direction,
      rank: rank + 1,
      keyCount: sort?.length ?? 0,
      active,
      showsCursor: showsCursor && active,
      hasMenu,
      menu: active ? menu : undefined,
      isDragged: active && over !== undefined,
      drop: column.index !== over || active ? undefined : over > (cursor ?? 0) ? 'end' : 'start',
    });
  });
  const handles = onResize
    ? columns.map((column) => viewOf(handle, { key: `resize:${column.id}`, column, onResize }))
    : [];
  return [...cells, ...handles];
}

const pinnedPart: Widget<{ readonly header: HeaderProps }> = {
  layout: ({ header: { columns, pinned } }) => ({
    pin: 'start',
    place: { x: 0, y: 0, width: totalWidth(columns, pinned), height: HEADER_HEIGHT },
  }),
  children: ({ header: props }) => cellsOf(props, props.columns.slice(0, props.pinned)),
  paint: (_, cx) => [...decorate({ borderBottom: 'border' }, cx), pinnedEdge(cx)],
};

/** An empty menu keeps the rows' from opening beside a column's own. */
const NO_COMMANDS: readonly string[] = [];

const widget: Widget<HeaderProps> = {
  layout: ({ width }, cx) => ({
    pin: 'top',
    place: { x: 0, y: 0, width, height: HEADER_HEIGHT },
    backdrop: cx.color('surface'),
  }),
  behavior: ({ hasMenu }) => ({ contextMenu: hasMenu ? NO_COMMANDS : undefined }),
  children: (props) => [
    ...cellsOf(props, columnsIn(props)),
    props.pinned > 0 && viewOf(pinnedPart, { key: ':pinned', header: props }),
  ],
  paint: (_, cx) => decorate({ borderBottom: 'border' }, cx),
  semantics: () => ({ role: 'row', rowIndex: 1 }),
};

/** The row of column titles, which stays in view. */
export function header(props: HeaderProps): View<unknown> {
  return viewOf(widget, props);
}
