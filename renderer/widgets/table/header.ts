import { ArrowDown, ArrowUp } from 'lucide';
import { withMatches } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { drawIcon } from '../icon.ts';
import {
  allowedWidth,
  CELL_PADDING,
  columnsIn,
  type ColumnWindow,
  foundIn,
  HEADER_HEIGHT,
  type PlacedColumn,
} from './grid.ts';
import type { TableProps, TableSort } from './table-props.ts';

export interface HeaderProps extends ColumnWindow {
  readonly id: string;
  readonly sortable: boolean;
  readonly sort: TableSort | undefined;
  readonly showsCursor: boolean;
  readonly onResize: TableProps<unknown, unknown>['onResize'];
}

interface CellProps extends Pick<ColumnWindow, 'query' | 'match'> {
  readonly column: PlacedColumn;
  readonly sortable: boolean;
  readonly sort: TableSort['direction'] | undefined;
  readonly active: boolean;
  readonly showsCursor: boolean;
}

const FONT = FONTS.captionStrong;
const ARROW = 14;
const HANDLE_WIDTH = 10;

const cell: Widget<CellProps> = {
  layout: ({ column }) => ({ place: { x: column.x, y: 0, width: column.width, height: HEADER_HEIGHT } }),
  paint(props, cx) {
    const { column, sortable, sort, showsCursor } = props;
    const { width, height } = cx.size;
    const arrowRoom = sort ? ARROW + 4 : 0;
    const title = cx.text.fit(column.title, FONT, width - 2 * CELL_PADDING - arrowRoom);
    const titleWidth = cx.text.width(title, FONT);
    const atEnd = column.align === 'end' && cx.direction === 'ltr';
    const x = atEnd ? width - CELL_PADDING - titleWidth : CELL_PADDING;
    const commands: DrawCommand[] = [
      ...decorate({ background: sortable && cx.hovered ? 'hover' : undefined }, cx),
      { type: 'rect', x: width - cx.hairline, y: 0, width: cx.hairline, height, color: cx.color('border') },
      ...withMatches(
        {
          type: 'text',
          text: title,
          font: FONT,
          color: cx.color(sort ? 'text' : 'muted'),
          x,
          y: 0,
          width: titleWidth,
          height,
        },
        { text: column.title, index: 0, part: column.index },
        foundIn(props),
        cx,
      ),
    ];
    if (sort) {
      const at = { x: atEnd ? x - arrowRoom : x + titleWidth + 4, y: (height - ARROW) / 2 };
      commands.push(drawIcon(sort === 'ascending' ? ArrowUp : ArrowDown, at, cx.color('accentText'), ARROW));
    }
    if (showsCursor) commands.push(focusRing(cx, { x: 0, y: 0, width, height }, 3, 0));
    return commands;
  },
  semantics: ({ column, sortable, sort, active }) => ({
    actions: sortable ? ['activate'] : undefined,
    role: 'columnheader',
    text: column.title,
    columnIndex: column.index + 1,
    sort,
    active,
    inner: true,
  }),
};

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

const widget: Widget<HeaderProps> = {
  layout: ({ width }, cx) => ({
    pin: 'top',
    place: { x: 0, y: 0, width, height: HEADER_HEIGHT },
    backdrop: cx.color('surface'),
  }),
  children(props) {
    const { id, sortable, sort, cursor, showsCursor, onResize, query, match } = props;
    const columns = columnsIn(props);
    const cells = columns.map((column) =>
      viewOf(cell, {
        id: `${id}.${column.id}`,
        column,
        sortable,
        query,
        match,
        sort: sort?.column === column.id ? sort.direction : undefined,
        active: column.index === cursor,
        showsCursor: showsCursor && column.index === cursor,
      }),
    );
    const handles = onResize
      ? columns.map((column) => viewOf(handle, { key: `resize:${column.id}`, column, onResize }))
      : [];
    return [...cells, ...handles];
  },
  paint: (_, cx) => decorate({ borderBottom: 'border' }, cx),
  semantics: () => ({ role: 'row', rowIndex: 1 }),
};

/** The row of column titles, which stays in view. */
export function header(props: HeaderProps): View<unknown> {
  return viewOf(widget, props);
}
