import { ChevronDown, ChevronRight } from 'lucide';
import type { Rect } from '../../../shared/geometry.ts';
import { withMatches } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { type Font, FONTS } from '../../text/font.ts';
import type { View } from '../../view/view.ts';
import type { PaintContext, Part } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { directional, drawIcon } from '../icon.ts';
import { isEditable } from './editing.ts';
import { boundsOf, CELL_PADDING, type ColumnWindow, foundIn, itemOf, type PlacedColumn, ROW_HEIGHT } from './grid.ts';
import type { TableTreePlace } from './table-props.ts';

export interface RowProps extends ColumnWindow, Partial<TableTreePlace> {
  readonly id: string | undefined;
  readonly index: number;
  /** Absent while it loads. */
  readonly row: unknown;
  readonly selected: boolean;
  /** The table selects cells, and in a selected row those of these columns. */
  readonly selectsCells: boolean;
  readonly left?: number;
  readonly right?: number;
  readonly showsCursor: boolean;
  readonly gridLines?: boolean;
  readonly canEdit: boolean;
  /** The editor, and the id of the column that it is in. */
  readonly editor?: View<unknown>;
  readonly edited?: string;
}

/** How far each level of a tree is indented, which is also the room for its chevron. */
export const TREE_STEP = 20;

/** Laying out the whole of a longer cell in the shadow would stall scrolling. */
const MAX_ACCESSIBLE_LENGTH = 2000;

const ACTIONS = ['activate', 'select'] as const;
const NUMBER_FONT: Font = { ...FONTS.body, tabular: true };
const COLLAPSED = directional(ChevronRight);

export function indentOf(place: Partial<TableTreePlace> | undefined): number {
  return (place?.level ?? 0) * TREE_STEP;
}

/** A cell less its padding, and in a tree's first column less the indent. */
export function contentBox(props: RowProps, { x, width, index }: PlacedColumn): Rect {
  const indent = index === 0 ? Math.min(indentOf(props), width - 2 * CELL_PADDING) : 0;
  return { x: x + CELL_PADDING + indent, y: 0, width: width - 2 * CELL_PADDING - indent, height: ROW_HEIGHT };
}

export function actionsOf({ expanded }: RowProps): NonNullable<Part['actions']> {
  return expanded === undefined ? ACTIONS : [...ACTIONS, expanded ? 'collapse' : 'expand'];
}

function isInRange({ selected, left = 0, right = -1 }: RowProps, { index }: PlacedColumn): boolean {
  return selected && index >= left && index <= right;
}

/** The background of a row or of its pinned part, and the cells of some columns. */
export function paintCells(
  props: RowProps,
  columns: readonly PlacedColumn[],
  isHovered: boolean,
  cx: PaintContext<unknown>,
): DrawCommand[] {
  const { selected, selectsCells, cursor, showsCursor, expanded, edited } = props;
  const background = selected && !selectsCells ? 'accentSoft' : isHovered ? 'surface' : undefined;
  const commands: DrawCommand[] = decorate({ background, borderBottom: 'rule' }, cx);
  for (const column of columns) {
    const bounds = boundsOf(column);
    const box = contentBox(props, column);
    if (isInRange(props, column))
      commands.push({ type: 'rect', ...bounds, height: ROW_HEIGHT - cx.hairline, color: cx.color('accentSoft') });
    if (props.gridLines) {
      const x = bounds.x + bounds.width - cx.hairline;
      commands.push({ type: 'rect', ...bounds, x, width: cx.hairline, color: cx.color('rule') });
    }
    if (column.id === edited) continue;
    if (column.index === 0 && expanded !== undefined) {
      const at = { x: box.x - TREE_STEP, y: (ROW_HEIGHT - 16) / 2 };
      commands.push(drawIcon(expanded ? ChevronDown : COLLAPSED, at, cx.color('muted')));
    }
    commands.push(...paintContent(props, column, box, cx));
    if (showsCursor && column.index === cursor) commands.push(focusRing(cx, bounds, 3, 0));
  }
  return commands;
}

function paintContent(props: RowProps, column: PlacedColumn, box: Rect, cx: PaintContext<unknown>): DrawCommand[] {
  const { row } = props;
  const { color = 'text', align: side = column.align } = (row !== undefined && column.style?.(row)) || {};
  // Digits line up at the right in either direction.
  const align = cx.direction === 'rtl' ? 'start' : side;
  if (row === undefined) {
    const x = align === 'end' ? box.x + box.width * 0.4 : box.x;
    return [{ type: 'rect', x, y: 12, width: box.width * 0.6, height: 8, color: cx.color('rule') }];
  }
  if (column.view) return [];
  if (column.paint) return [{ type: 'clip', ...boundsOf(column), commands: column.paint(row, box, cx) }];
  const font = cx.font(side === 'end' ? NUMBER_FONT : FONTS.body);
  const whole = column.cell(row);
  const text = cx.text.fit(whole, font, box.width);
  const line = { type: 'text', text, font, color: cx.color(color), align, ...box } as const;
  const found = foundIn(props);
  if (found) return withMatches(line, { text: whole, index: itemOf(props.index), part: column.index }, found, cx);
  return text === '' ? [] : [line];
}

export function cellParts(props: RowProps, columns: readonly PlacedColumn[]): Part[] {
  const { id, row, cursor, selectsCells, canEdit, edited, expanded } = props;
  if (row === undefined) return [];
  return columns.map((column) => {
    const text = column.cell(row).slice(0, MAX_ACCESSIBLE_LENGTH);
    const holds = column.id === edited || column.view ? column.id : undefined;
    const editable = canEdit && isEditable(column, row);
    const actions = column.index === 0 ? actionsOf(props) : ACTIONS;
    return {
      key: column.id,
      id: `${id}.${column.id}`,
      role: column.rowHeader ? 'rowheader' : 'gridcell',
      text: holds === undefined ? text : undefined,
      label: column.view && !column.interactive && text !== '' ? text : undefined,
      holds,
      columnIndex: column.index + 1,
      bounds: boundsOf(column),
      active: column.index === cursor,
      inner: true,
      selected: selectsCells ? isInRange(props, column) : undefined,
      // On the row, Orca would not say that it has changed, since the focus is on the cell.
      expanded: column.index === 0 ? expanded : undefined,
      readOnly: (canEdit && !editable) || undefined,
      typable: editable || undefined,
      actions: editable ? [...actions, 'set-text'] : actions,
    };
  });
}
