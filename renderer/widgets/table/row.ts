import type { Rect } from '../../../shared/geometry.ts';
import { withMatches } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { type Font, FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import {
  CELL_PADDING,
  columnsIn,
  type ColumnWindow,
  foundIn,
  itemOf,
  type PlacedColumn,
  ROW_HEIGHT,
  rowTop,
} from './grid.ts';

export interface RowProps extends ColumnWindow {
  readonly id: string | undefined;
  readonly index: number;
  /** Absent while it loads. */
  readonly row: unknown;
  readonly selected: boolean;
  readonly showsCursor: boolean;
}

/** Laying out the whole of a longer cell in the shadow would stall scrolling. */
const MAX_ACCESSIBLE_LENGTH = 2000;

const ACTIONS = ['activate', 'select'] as const;

const NUMBER_FONT: Font = { ...FONTS.body, tabular: true };

function boundsOf({ x, width }: PlacedColumn): Rect {
  return { x, y: 0, width, height: ROW_HEIGHT };
}

/** One node for the whole row: its cells are commands and semantic parts, and cost no layout. */
const widget: Widget<RowProps> = {
  layout: ({ index, width }) => ({ place: { x: 0, y: rowTop(index), width, height: ROW_HEIGHT } }),
  paint(props, cx) {
    const { row, selected, cursor, showsCursor } = props;
    const found = foundIn(props);
    const color = cx.color('text');
    const background = selected ? 'accentSoft' : cx.hovered ? 'surface' : undefined;
    const commands: DrawCommand[] = decorate({ background, borderBottom: 'rule' }, cx);
    for (const column of columnsIn(props)) {
      const x = column.x + CELL_PADDING;
      const width = column.width - 2 * CELL_PADDING;
      // Digits line up at the right in either direction.
      const align = cx.direction === 'rtl' ? 'start' : column.align;
      if (row === undefined) {
        const left = align === 'end' ? x + width * 0.4 : x;
        commands.push({ type: 'rect', x: left, y: 12, width: width * 0.6, height: 8, color: cx.color('rule') });
      } else {
        const font = column.align === 'end' ? NUMBER_FONT : FONTS.body;
        const whole = column.cell(row);
        const text = cx.text.fit(whole, font, width);
        const cell = {
          type: 'text',
          text,
          font,
          color,
          align,
          x,
          y: 0,
          width,
          height: ROW_HEIGHT,
        } as const;
        if (found)
          commands.push(
            ...withMatches(cell, { text: whole, index: itemOf(props.index), part: column.index }, found, cx),
          );
        else if (text !== '') commands.push(cell);
      }
      if (showsCursor && column.index === cursor) commands.push(focusRing(cx, boundsOf(column), 3, 0));
    }
    return commands;
  },
  semantics(props) {
    const { id, row, index, selected, cursor } = props;
    if (row === undefined) return undefined;
    const parts = columnsIn(props).map((column) => ({
      key: column.id,
      id: `${id}.${column.id}`,
      role: 'gridcell' as const,
      text: column.cell(row).slice(0, MAX_ACCESSIBLE_LENGTH),
      columnIndex: column.index + 1,
      bounds: boundsOf(column),
      active: column.index === cursor,
      inner: true,
      actions: ACTIONS,
    }));
    return { role: 'row', rowIndex: index + 2, selected, parts, actions: ACTIONS };
  },
};

export function tableRow(props: RowProps): View {
  return viewOf(widget, props);
}
