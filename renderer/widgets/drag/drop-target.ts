import type { DragItem } from '../../input/drag-types.ts';
import type { ContainerStyle } from '../../layout/layout-style.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { overpaint } from '../behavior/overpaint.ts';
import { decorate, type Decoration, type ViewProps } from '../box.ts';
import type { DragType } from './drag-type.ts';

export interface DropTargetProps<Value, Msg> extends ViewProps, ContainerStyle, Decoration {
  readonly type: DragType<Value>;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly disabled?: boolean;
  /** Turns down some values of the type. */
  accepts?(this: void, value: NoInfer<Value>): boolean;
  onDrop(this: void, value: NoInfer<Value>): Msg;
}

type Props = Omit<DropTargetProps<unknown, unknown>, 'type'> & {
  readonly type: object;
  readonly children: readonly Child<unknown>[];
};

function takes({ type, disabled, accepts }: Props, item: DragItem): boolean {
  return !disabled && item.type === type && (accepts?.(item.value) ?? true);
}

/** Above the children, which may fill the target. */
const outline = overpaint<Pick<Decoration, 'radius'> & { readonly isCurrent: boolean }>(({ radius, isCurrent }, cx) => [
  {
    type: 'rect',
    ...cx.size,
    x: 0,
    y: 0,
    radius: cx.radius(radius),
    stroke: isCurrent ? 2 : cx.hairline,
    color: cx.color(isCurrent ? 'accent' : 'mark'),
  },
]);

const widget: Widget<Props> = {
  layout: (props) => ({ ...props, direction: 'column' }),
  children: (props, { drag }) => [
    ...props.children,
    drag && takes(props, drag.item) && viewOf(outline, { radius: props.radius, isCurrent: drag.place !== undefined }),
  ],
  paint: (props, cx) => decorate(cx.drag?.place ? { ...props, background: 'accentSoft' } : props, cx),
  semantics: ({ label }) => ({ role: 'group', label }),
  drops: (props, cx, item) =>
    takes(props, item)
      ? { label: cx.theme.strings.placeIn(props.label), messages: () => [props.onDrop(item.value)] }
      : undefined,
};

/** A column that takes what is dragged from a `draggable` of the same type. */
export function dropTarget<Value, const Msg, C extends Child<unknown> = never>(
  props: DropTargetProps<Value, Msg>,
  children: readonly C[],
): View<NoInfer<Msg> | MessageOf<C>> {
  return viewOf(widget, { ...props, children });
}
