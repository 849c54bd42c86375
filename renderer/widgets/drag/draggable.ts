import type { DragItem } from '../../input/drag-types.ts';
import { faded } from '../../theme/color.ts';
import type { Radius } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { PaintContext, Widget } from '../../view/widget.ts';
import { overpaint } from '../behavior/overpaint.ts';
import { paintFloating } from '../behavior/popup.ts';
import { decorate, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { isPress } from '../press.ts';
import type { DragType } from './drag-type.ts';

export interface DraggableProps<Value> extends ViewProps {
  readonly type: DragType<Value>;
  readonly value: NoInfer<Value>;
  /** What a screen reader calls it. */
  readonly label: string;
  /** Hangs beside the pointer. By default the content itself is lifted. */
  readonly preview?: View;
  readonly disabled?: boolean;
  /** Of the focus ring and of the gap that it leaves. The default is `control`. */
  readonly radius?: Radius;
}

type Props = Omit<DraggableProps<unknown>, 'type'> & { readonly type: object; readonly content: View<unknown> };

/** Fades the content while its copy is under the pointer. */
const veil = overpaint<{ readonly radius: Radius }>(({ radius }, cx) =>
  decorate({ background: faded(cx.color('background'), 0.65), radius }, cx),
);

function itemOf({ type, value, label, preview, content }: Props, cx: PaintContext<unknown>): DragItem {
  return { type, value, label, preview: preview ?? content, width: preview ? undefined : cx.size.width };
}

const widget: Widget<Props> = {
  layout: (props) => props,
  behavior: ({ disabled }) => (disabled ? {} : { focusable: true, cursor: 'grab', selectable: false }),
  children: ({ content, radius = 'control' }, cx) => [
    content,
    cx.drag?.isSource && cx.drag.byPointer && viewOf(veil, { radius }),
  ],
  paint({ radius = 'control' }, cx) {
    const isHeld = cx.drag?.isSource && !cx.drag.byPointer;
    const ring = focusRing(cx, { ...cx.size, x: 0, y: 0 }, radius, 3);
    return isHeld ? [...paintFloating(cx, radius), ring] : cx.focusVisible ? [ring] : [];
  },
  // A group and not a button, since it may hold controls.
  semantics: ({ label, disabled }, cx) =>
    disabled
      ? { role: 'group', label }
      : { role: 'group', label, description: cx.theme.strings.dragHint, actions: ['activate'] },
  touchDrag: ({ disabled }) => (disabled ? undefined : 'held'),
  drags: (props, cx) => (props.disabled ? undefined : itemOf(props, cx)),
  event(props, event, cx) {
    if (props.disabled) return false;
    const isOwn = event.type === 'key' ? cx.focused && !event.repeat : event.type === 'action';
    if (!isOwn || !isPress(event, cx)) return false;
    cx.pickUp(itemOf(props, cx));
    return true;
  },
};

/** Lets a view be dragged to a `dropTarget` of the same type, by pointer, keyboard or screen reader. */
export function draggable<Value, Msg>(props: DraggableProps<Value>, content: View<Msg>): View<Msg> {
  return viewOf(widget, { ...props, content });
}
