import { ArrowDown, ArrowUp, ChevronDown } from 'lucide';
import { withMatches } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { drawIcon } from '../icon.ts';
import { CELL_PADDING, type ColumnWindow, foundIn, HEADER_HEIGHT, type PlacedColumn } from './grid.ts';
import type { TableSort } from './table-props.ts';

interface Props extends Pick<ColumnWindow, 'query' | 'match'> {
  readonly id: string;
  readonly column: PlacedColumn;
  readonly sortable: boolean;
  readonly sort: TableSort['direction'] | undefined;
  /** Its place among the keys of the sort, counted from 1, and their number. */
  readonly rank: number;
  readonly keyCount: number;
  readonly active: boolean;
  readonly showsCursor: boolean;
  readonly hasMenu: boolean;
  readonly menu: View<unknown> | undefined;
  readonly isDragged: boolean;
  /** The side at which a dragged column would land. */
  readonly drop: 'start' | 'end' | undefined;
}

const ICON = 14;
export const MENU_BUTTON_WIDTH = 24;

const isAtEnd = ({ align }: PlacedColumn, cx: Context<unknown>): boolean => align === 'end' && cx.direction === 'ltr';

/** The menu's button is at the side that the title is not. */
export function menuButtonX(column: PlacedColumn, cx: Context<unknown>): number {
  return isAtEnd(column, cx) ? 4 : column.width - MENU_BUTTON_WIDTH - 4;
}

const widget: Widget<Props> = {
  layout: ({ column }) => ({ place: { x: column.x, y: 0, width: column.width, height: HEADER_HEIGHT } }),
  children: ({ menu }) => [menu],
  paint(props, cx) {
    const { column, sortable, sort, rank, keyCount, showsCursor, hasMenu, menu, isDragged, drop } = props;
    const { width, height } = cx.size;
    const font = cx.font(FONTS.captionStrong);
    const showsButton = hasMenu && (cx.hovered || showsCursor || menu !== undefined);
    const rankText = sort && keyCount > 1 ? String(rank) : '';
    const rankWidth = cx.text.width(rankText, font);
    const sortRoom = sort ? ICON + 4 + rankWidth : 0;
    const title = cx.text.fit(column.title, font, width - 2 * CELL_PADDING - sortRoom - (showsButton ? ICON : 0));
    const titleWidth = cx.text.width(title, font);
    const atEnd = isAtEnd(column, cx);
    const x = atEnd ? width - CELL_PADDING - titleWidth : CELL_PADDING;
    const line = { type: 'text', font, y: 0, height } as const;
    const iconY = (height - ICON) / 2;
    const commands: DrawCommand[] = [
      ...decorate(
        { background: isDragged ? 'pressed' : (sortable || hasMenu) && cx.hovered ? 'hover' : undefined },
        cx,
      ),
      { type: 'rect', x: width - cx.hairline, y: 0, width: cx.hairline, height, color: cx.color('border') },
      ...withMatches(
        { ...line, text: title, color: cx.color(sort ? 'text' : 'muted'), x, width: titleWidth },
        { text: column.title, index: 0, part: column.index },
        foundIn(props),
        cx,
      ),
    ];
    if (sort) {
      const at = { x: atEnd ? x - sortRoom : x + titleWidth + 4, y: iconY };
      const color = cx.color('accentText');
      commands.push(drawIcon(sort === 'ascending' ? ArrowUp : ArrowDown, at, color, ICON));
      if (rankText !== '') commands.push({ ...line, text: rankText, color, x: at.x + ICON, width: rankWidth });
    }
    if (showsButton) {
      const at = { x: menuButtonX(column, cx) + (MENU_BUTTON_WIDTH - ICON) / 2, y: iconY };
      commands.push(drawIcon(ChevronDown, at, cx.color('muted'), ICON));
    }
    if (drop)
      commands.push({
        type: 'rect',
        x: drop === 'end' ? width - 3 : 0,
        y: 0,
        width: 3,
        height,
        color: cx.color('accent'),
      });
    if (showsCursor) commands.push(focusRing(cx, { x: 0, y: 0, width, height }, 3, 0));
    return commands;
  },
  semantics: ({ column, sortable, sort, rank, keyCount, active, hasMenu }, cx) => ({
    actions: sortable ? ['activate'] : undefined,
    role: 'columnheader',
    text: column.title,
    description: sort && keyCount > 1 ? cx.theme.strings.tableSortRank(rank, keyCount) : undefined,
    columnIndex: column.index + 1,
    hasPopup: hasMenu ? 'menu' : undefined,
    sort,
    active,
    inner: true,
  }),
};

export function headerCell(props: Props): View<unknown> {
  return viewOf(widget, props);
}
