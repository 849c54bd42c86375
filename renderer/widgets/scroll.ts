import type { Point } from '../../shared/geometry.ts';
import type { ContainerStyle, ScrollAxis } from '../layout/layout-style.ts';
import type { Color } from '../theme/theme.ts';
import { type Child, type MessageOf, type View, viewOf } from '../view/view.ts';
import type { Context, EventContext, Viewport, Widget, WidgetEvent } from '../view/widget.ts';
import { column, row, type ViewProps } from './box.ts';
import { focusRing } from './focus-ring.ts';
import { scrollbars } from './scrollbar.ts';

export interface ScrollProps extends ViewProps {
  /** The default is `vertical`. */
  readonly axis?: ScrollAxis;
  /** Names the area and puts it in the Tab order. Give one if nothing inside takes the focus. */
  readonly label?: string;
  /** The `label` counts only while there is something to scroll. */
  readonly onlyIfOverflowing?: boolean;
  readonly autofocus?: boolean;
  /** An opaque colour behind the content. With one, scrolling is cheaper. */
  readonly background?: Color;
  /** How the children are arranged: in a row if the axis is horizontal, and otherwise in a column. */
  readonly content?: ContainerStyle;
}

const LINE = 40;

/** Above the content and its backdrop, which would hide a ring that the scroller painted itself. */
export const scrollerRing: Widget<object> = {
  layout: (_, { viewport }) => ({ pin: 'fixed', place: { ...viewport, x: 0, y: 0 } }),
  behavior: () => ({ passive: true }),
  paint: (_, cx) => [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 0, 0)],
};

const widget: Widget<ScrollProps & { readonly inner: View<unknown> }> = {
  layout: (props, cx) => ({
    shrink: 1,
    ...props,
    scrollAxis: props.axis ?? 'vertical',
    direction: props.axis === 'horizontal' ? 'row' : 'column',
    backdrop: props.background && cx.color(props.background),
  }),
  behavior: (props, cx) => ({ focusable: isNamed(props, cx), autofocus: props.autofocus, ignoresOverlays: true }),
  children: ({ inner }, cx) => [inner, ...scrollbars(), cx.focusVisible && viewOf(scrollerRing, {})],
  semantics: (props, cx) => (isNamed(props, cx) ? { role: 'region', label: props.label } : undefined),
  event: (_, event, cx) => scrollByKey(event, cx),
};

/** Scrolls a widget for the arrows, Page Up and Down, Space, Home and End. Says whether it moved. */
export function scrollByKey(event: WidgetEvent, cx: EventContext<unknown>): boolean {
  if (event.type !== 'key' || event.alt) return false;
  const { viewport } = cx;
  const target = keyTarget(event.key === ' ' ? (event.shift ? 'PageUp' : 'PageDown') : event.key, viewport);
  if (target) cx.scrollTo(target);
  return cx.viewport !== viewport;
}

/** A window onto content that may be larger. */
export function scroll<C extends Child<unknown> = never>(
  props: ScrollProps,
  children: readonly C[],
): View<MessageOf<C>> {
  const { axis = 'vertical', content } = props;
  const inner =
    axis === 'horizontal'
      ? row({ ...content, width: 'auto', grow: 1, shrink: 0 }, children)
      : column({ ...content, alignSelf: axis === 'both' ? 'start' : undefined }, children);
  return viewOf(widget, { ...props, inner });
}

function isNamed({ label, onlyIfOverflowing }: ScrollProps, cx: Context<unknown>): boolean {
  if (label === undefined || !onlyIfOverflowing) return label !== undefined;
  const { width, height, extent } = cx.viewport;
  return extent.height >= height + 1 || extent.width >= width + 1;
}

function keyTarget(key: string, { x, y, height, extent }: Viewport): Partial<Point> | undefined {
  const page = Math.max(LINE, height - LINE);
  const targets: Readonly<Record<string, Partial<Point>>> = {
    ArrowUp: { y: y - LINE },
    ArrowDown: { y: y + LINE },
    ArrowLeft: { x: x - LINE },
    ArrowRight: { x: x + LINE },
    PageUp: { y: y - page },
    PageDown: { y: y + page },
    Home: { y: 0 },
    End: { y: extent.height },
  };
  return targets[key];
}
