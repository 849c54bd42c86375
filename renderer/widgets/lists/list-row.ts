import type { Rect } from '../../../shared/geometry.ts';
import type { NodeSpec } from '../../../shared/semantics.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { memo, type View, viewOf } from '../../view/view.ts';
import type { PaintContext, Widget } from '../../view/widget.ts';
import { overpaint } from '../behavior/overpaint.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { text } from '../text.ts';
import type { DropMark, Props } from './list-props.ts';

/** Flat, so that a row whose values are the same is not built again. */
export interface RowProps extends Pick<Props, 'renderItem' | 'specOf' | 'role'> {
  readonly id: string;
  readonly key: string;
  readonly item: unknown;
  /** The name of an option or of a tree's item. */
  readonly label: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly position: number;
  readonly setSize: number;
  /** Absent in a list without a selection. */
  readonly selected: boolean | undefined;
  /** Selected neighbours make one shape. */
  readonly joinsAbove: boolean;
  readonly joinsBelow: boolean;
  readonly disabled: boolean;
  readonly activates: boolean;
  readonly isCursor: boolean;
  readonly showsCursor: boolean;
  /** It holds Find's current match. */
  readonly isFound: boolean;
  readonly dropEdge: DropMark['edge'] | undefined;
  readonly dropIndent: number | undefined;
}

type Render = NonNullable<Props['renderItem']>;

/** Around an option's content. */
export const ROW_PADDING = 8;

const content = (render: Render, item: unknown, selected: boolean, disabled: boolean): View<unknown> =>
  render(item, { selected, disabled });

function outline(cx: PaintContext<unknown>, color: 'accent' | 'currentMatch'): DrawCommand {
  return { type: 'rect', ...cx.size, x: 0, y: 0, radius: cx.radius('control'), stroke: 2, color: cx.color(color) };
}

/** Inside the row, since the next one would paint over it. */
function dropLine({ dropEdge, dropIndent = 0 }: RowProps, cx: PaintContext<unknown>): DrawCommand {
  const { width, height } = cx.size;
  const line: Rect = { x: dropIndent, y: dropEdge === 'before' ? 0 : height - 2, width: width - dropIndent, height: 2 };
  return { type: 'rect', ...line, radius: 1, color: cx.color('accent') };
}

/** Above the content, which may have a background of its own. */
const foundMark = overpaint((_, cx) => [outline(cx, 'currentMatch')]);

const widget: Widget<RowProps> = {
  layout: ({ x, y, width, role }) => ({
    place: { x, y, width, height: 0 },
    fitsHeight: true,
    paddingX: role === 'list' ? 0 : ROW_PADDING,
    paddingY: role === 'list' ? 0 : role === 'tree' ? 4 : 6,
  }),
  children: ({ renderItem, item, label, selected = false, disabled, isFound }) => [
    renderItem
      ? memo(content, renderItem, item, selected, disabled)
      : text({ lines: 1, color: disabled ? 'disabled' : 'text' }, label),
    isFound && viewOf(foundMark, {}),
  ],
  paint(props, cx) {
    const { role, selected, disabled, showsCursor, dropEdge } = props;
    if (role === 'list') return [];
    const isHot = !disabled && cx.hovered;
    const selection = disabled && !cx.theme.highContrast ? 'rule' : 'accentSoft';
    const background = selected || dropEdge === 'in' ? selection : isHot ? 'hover' : undefined;
    const commands = decorate({ background, radius: 'control' }, cx);
    const half = {
      type: 'rect',
      x: 0,
      y: 0,
      width: cx.size.width,
      height: Math.ceil(cx.size.height / 2),
      color: cx.color(selection),
    } as const;
    if (props.joinsAbove) commands.push(half);
    if (props.joinsBelow) commands.push({ ...half, y: cx.size.height - half.height });
    if (showsCursor) commands.push(focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'control', 0));
    if (dropEdge) commands.push(dropEdge === 'in' ? outline(cx, 'accent') : dropLine(props, cx));
    return commands;
  },
  semantics({ role, item, label, specOf, position, setSize, selected, disabled, activates, isCursor }) {
    if (role === 'list') return { role: 'listitem', position, setSize };
    const own = specOf?.(item);
    const actions: NodeSpec['actions'] = [
      ...(activates ? (['activate'] as const) : []),
      ...(selected === undefined ? [] : (['select'] as const)),
      ...(own?.actions ?? []),
    ];
    const named = role === 'tree' ? ({ role: 'treeitem', label } as const) : undefined;
    return {
      ...(named ?? { role: 'option', text: label }),
      position,
      setSize,
      ...own,
      selected,
      disabled: disabled || undefined,
      actions,
      inner: !disabled,
      active: isCursor,
    };
  },
  // Only so that the pointer finds a row that draws nothing. The list does the rest.
  event: () => false,
};

/** One item of a list, as tall as its content. */
export function listRow(props: RowProps): View<unknown> {
  return viewOf(widget, props);
}
