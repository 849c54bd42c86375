import type { FileGrant } from '../../shared/files.ts';
import type { Role } from '../../shared/semantics.ts';
import type { ContainerStyle, ItemStyle } from '../layout/layout-style.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import type { Color, Radius } from '../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf } from '../view/view.ts';
import type { Cursor, PaintContext, Widget } from '../view/widget.ts';
import { overpaint } from './behavior/overpaint.ts';

/** What every built-in view accepts. */
export interface ViewProps extends ItemStyle {
  /** A stable name for tests, agents and effects, such as `settings.save`. */
  readonly id?: string;
  /** Tells siblings apart. The default is the `id`. */
  readonly key?: string;
}

export interface Decoration {
  readonly background?: Color;
  readonly radius?: Radius;
  /** A hairline inside all four edges. It takes no room. */
  readonly border?: Color;
  readonly borderTop?: Color;
  readonly borderBottom?: Color;
}

export interface BoxProps<Msg = never> extends ViewProps, ContainerStyle, Decoration {
  /** Hides whatever the children draw outside the box. */
  readonly clip?: boolean;
  /** From 0 to 1, for the box and all in it. */
  readonly opacity?: number;
  /** Dragging the box moves a frameless window. Controls inside it still take the pointer. */
  readonly dragRegion?: boolean;
  /** The ids of the commands in the native menu that a secondary click on the box opens. */
  readonly contextMenu?: readonly string[];
  /** `false` keeps the text inside it from being selected. */
  readonly selectable?: boolean;
  /** The pointer's shape over the box, unless a view inside it has its own. */
  readonly cursor?: Cursor;
  readonly role?: Role;
  /** The accessible name. */
  readonly label?: string;
  /** Takes the files and folders that are dropped on the box, unless a view inside it does. */
  onFileDrop?(this: void, files: readonly FileGrant[]): Msg;
}

type Props = BoxProps<unknown> & { readonly direction: 'row' | 'column'; readonly children: readonly Child<unknown>[] };

/** Lies over a box while it would get the files that are being dragged. */
const dropHighlight = overpaint<Pick<Decoration, 'radius'>>(({ radius }, cx) => [
  ...decorate({ background: 'hover', radius }, cx),
  { type: 'rect', x: 0, y: 0, ...cx.size, radius: cx.radius(radius), stroke: 3, color: cx.color('focus') },
]);

const box: Widget<Props> = {
  layout: (props, cx) => (props.clip ? { ...props, clipRadius: cx.radius(props.radius) } : props),
  behavior: ({ onFileDrop, contextMenu, selectable, cursor }) => ({ onFileDrop, contextMenu, selectable, cursor }),
  children: ({ children, onFileDrop, radius }, cx) =>
    onFileDrop && cx.isDropTarget ? [...children, viewOf(dropHighlight, { radius })] : children,
  paint: decorate,
  semantics: ({ role, label, id, dragRegion }) =>
    (role ?? label ?? id ?? dragRegion) === undefined
      ? undefined
      : { role: role ?? (label ? 'group' : 'generic'), label, dragRegion },
};

/** Children from top to bottom. */
export function column<C extends Child<unknown> = never, const Msg = never>(
  props: BoxProps<Msg>,
  children: readonly C[],
): View<MessageOf<C> | NoInfer<Msg>> {
  return viewOf(box, { ...props, direction: 'column', children });
}

/** Children from left to right, or the other way in a right-to-left layout. */
export function row<C extends Child<unknown> = never, const Msg = never>(
  props: BoxProps<Msg>,
  children: readonly C[],
): View<MessageOf<C> | NoInfer<Msg>> {
  return viewOf(box, { ...props, direction: 'row', children });
}

/** Children on top of each other. The first gives the stack its size, and `align` and `justify` place the rest. */
export function stack<C extends Child<unknown> = never, const Msg = never>(
  { align, justify, ...props }: BoxProps<Msg>,
  children: readonly C[],
): View<MessageOf<C> | NoInfer<Msg>> {
  const layer = { top: 0, right: 0, bottom: 0, left: 0, align, justify };
  const above = children.slice(1).map((child) => child && column({ ...layer, key: child.key }, [child]));
  return viewOf(box, { ...props, direction: 'column', children: [children[0], ...above] });
}

/** The background and the borders of a widget's whole box. */
export function decorate(decoration: Decoration, cx: PaintContext<unknown>): DrawCommand[] {
  const { background, border, borderTop, borderBottom } = decoration;
  const commands: DrawCommand[] = [];
  if (!(background || border || borderTop || borderBottom)) return commands;
  const { color, hairline } = cx;
  const { width, height } = cx.size;
  const radius =
    decoration.radius === undefined ? undefined : Math.min(cx.radius(decoration.radius), width / 2, height / 2);
  const add = (fill: Color, y: number, length: number, corner?: number, stroke?: number): unknown =>
    commands.push({ type: 'rect', x: 0, y, width, height: length, radius: corner, color: color(fill), stroke });
  if (background) add(background, 0, height, radius);
  if (border) add(border, 0, height, radius, hairline);
  if (borderTop) add(borderTop, 0, hairline);
  if (borderBottom) add(borderBottom, height - hairline, hairline);
  return commands;
}
