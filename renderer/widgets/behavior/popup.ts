import { type Rect, type Size, translate } from '../../../shared/geometry.ts';
import type { ContainerStyle } from '../../layout/layout-style.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import type { Color, Radius } from '../../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf } from '../../view/view.ts';
import type { PaintContext, Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { isDismissal } from '../press.ts';
import { entering } from './entrance.ts';
import { type Placement, placePopup } from './placement.ts';

/** Why a popup asks to close. */
export type Dismissal = 'escape' | 'outside' | 'focus';

export interface PopupProps<Msg> extends Placement, Omit<ContainerStyle, 'align'> {
  readonly key?: string;
  /** The part of the parent to stand beside, relative to its corner. The default is all of it. */
  readonly at?: Rect;
  /** Stands beside the parent's first child, which may be smaller than the parent. */
  readonly besideSibling?: boolean;
  readonly width?: number;
  /** `anchor` makes it at least as wide as what it stands beside. */
  readonly minWidth?: number | 'anchor';
  readonly maxWidth?: number;
  readonly maxHeight?: number;
  readonly background?: Color;
  readonly radius?: Radius;
  /** Moves the focus into the popup when it opens, and back when it closes. */
  readonly takesFocus?: boolean;
  /** Lets the pointer through, as a tooltip does. */
  readonly passive?: boolean;
  /** For Escape within it, a `dismiss` action, and a press or the focus going outside both it and its parent. */
  onDismiss?(this: void, reason: Dismissal): Msg;
}

type Props = PopupProps<unknown> & { readonly children: readonly Child<unknown>[] };

const ENTRANCE_DISTANCE = 4;

/** The background, shadow and outline of something that floats above the window. */
export function paintFloating(
  cx: PaintContext<unknown>,
  radius: Radius,
  background: Color = 'raised',
  blur = 16,
): DrawCommand[] {
  const shadow = { color: cx.color('shadow'), blur, offsetY: Math.round(blur * 0.375) };
  return [
    { type: 'rect', ...cx.size, x: 0, y: 0, radius: cx.radius(radius), color: cx.color(background), shadow },
    ...decorate({ border: 'border', radius }, cx),
  ];
}

const panel: Widget<Props & { readonly anchor: Rect; readonly window: Size }> = {
  layout({ anchor, window, ...props }, cx) {
    const { x, y, room, isBefore } = placePopup(anchor, cx.lastSize, window, props);
    const isBeside = props.side === 'start' || props.side === 'end';
    const towardAnchor = isBefore ? ENTRANCE_DISTANCE : -ENTRANCE_DISTANCE;
    return entering(cx, (left) => ({
      ...props,
      align: 'stretch',
      left: x + (isBeside ? left * towardAnchor : 0),
      top: y + (isBeside ? 0 : left * towardAnchor),
      minWidth: Math.min(props.minWidth === 'anchor' ? anchor.width : (props.minWidth ?? 0), room.width),
      maxWidth: Math.min(props.maxWidth ?? Infinity, room.width),
      maxHeight: Math.min(props.maxHeight ?? Infinity, room.height),
    }));
  },
  children: ({ children }) => children,
  paint: ({ radius = 'panel', background }, cx) => paintFloating(cx, radius, background),
  // The pointer on the popup is not on what it belongs to.
  event: (_, { type }) => type === 'pointer-down' || type === 'hover' || type === 'context-press',
};

const layer: Widget<Props> = {
  wraps: true,
  layout: () => ({ place: 'window' }),
  behavior: ({ takesFocus, passive, besideSibling }) => ({ takesFocus, passive, besideSibling, transparent: true }),
  children: (props, { anchor, lastSize }) => [
    viewOf(panel, {
      ...props,
      key: undefined,
      anchor: props.at ? translate(props.at, anchor.x, anchor.y) : anchor,
      window: lastSize,
    }),
  ],
  event({ onDismiss, at, passive }, event, cx) {
    const isEscape = isDismissal(event);
    // A press on the parent is the parent's to answer, unless the popup belongs to only a part of it.
    const isOutside = event.type === 'outside' && (!event.isInParent || (event.cause === 'press' && at !== undefined));
    const reason = isEscape ? 'escape' : isOutside ? (event.cause === 'press' ? 'outside' : 'focus') : undefined;
    if (reason && onDismiss) cx.send(onDismiss(reason));
    return (isEscape || (isOutside && !passive)) && onDismiss !== undefined;
  },
};

/**
 * A panel that floats beside the view that it is a child of, above everything else, and stays within the window.
 * It has no role of its own: give it one with `semantic`. Content that may be too tall belongs in a `scroll`.
 */
export function popup<const Msg = never, C extends Child<unknown> = never>(
  props: PopupProps<Msg>,
  children: readonly C[],
): View<NoInfer<Msg | MessageOf<C>>> {
  return viewOf(layer, { ...props, children });
}
