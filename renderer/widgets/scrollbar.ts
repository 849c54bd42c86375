import { clamp, EMPTY_RECT, type Rect } from '../../shared/geometry.ts';
import { blend } from '../theme/color.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Viewport, Widget } from '../view/widget.ts';

interface Props {
  readonly vertical: boolean;
  /** Room to leave before the track, for a header. */
  readonly inset: number;
}

const TRACK_THICKNESS = 12;
/** Under the pointer. At rest the thumb is a pixel thinner on each side. */
const THUMB_THICKNESS = 8;
const MIN_THUMB_LENGTH = 32;
const END_MARGIN = 3;

/** A scrollbar's lengths along its axis. */
function geometry({ vertical, inset }: Props, { x, y, width, height, extent }: Viewport) {
  const [offset, view, total] = vertical ? [y, height, extent.height] : [x, width, extent.width];
  const otherBar = (vertical ? extent.width > width : extent.height > height) ? TRACK_THICKNESS - END_MARGIN : 0;
  const start = inset + END_MARGIN;
  const track = view - start - END_MARGIN - otherBar;
  const thumb = Math.round(clamp((track * view) / total, Math.min(MIN_THUMB_LENGTH, track / 2), track));
  const range = total - view;
  const position = range > 0 ? Math.round((offset / range) * (track - thumb)) : 0;
  return { start, track, thumb, range, position, isNeeded: range >= 1 && track > thumb };
}

function along(vertical: boolean, start: number, length: number, cross: number, thickness: number): Rect {
  return vertical
    ? { x: cross, y: start, width: thickness, height: length }
    : { x: start, y: cross, width: length, height: thickness };
}

/** A node of its own, so that scrolling moves its layer and paints nothing. */
const thumbWidget: Widget<Rect & { readonly vertical: boolean; readonly active: boolean }> = {
  layout: (place) => ({ place }),
  paint({ vertical, active }, cx) {
    const share = cx.transition('active', active ? 1 : 0);
    const inset = 1 - share;
    const rect = along(vertical, 0, vertical ? cx.size.height : cx.size.width, inset, THUMB_THICKNESS - 2 * inset);
    const color = blend(cx.color('thumb'), cx.color('thumbActive'), share);
    return [{ type: 'rect', ...rect, radius: THUMB_THICKNESS / 2 - inset, color }];
  },
};

/** The state is where on the thumb the pointer holds it. */
const widget: Widget<Props, number> = {
  state: (_, previous) => previous?.state ?? 0,
  layout(props, { viewport }) {
    const { start, track, isNeeded } = geometry(props, viewport);
    const cross = (props.vertical ? viewport.width : viewport.height) - TRACK_THICKNESS;
    return { pin: 'fixed', place: isNeeded ? along(props.vertical, start, track, cross, TRACK_THICKNESS) : EMPTY_RECT };
  },
  children(props, cx) {
    const { position, thumb, isNeeded } = geometry(props, cx.viewport);
    const active = cx.hovered || cx.pressed;
    const { vertical } = props;
    const place = along(vertical, position, thumb, (TRACK_THICKNESS - THUMB_THICKNESS) / 2, THUMB_THICKNESS);
    return [isNeeded && viewOf(thumbWidget, { ...place, vertical, active })];
  },
  // A swipe that happens to start at the edge must scroll as any other does.
  touchDrag: () => 'held',
  event(props, event, cx) {
    if (event.type !== 'pointer-down' && event.type !== 'pointer-move') return false;
    const { track, thumb, range, position } = geometry(props, cx.viewport);
    const at = props.vertical ? event.y : event.x;
    if (event.type === 'pointer-down') {
      const isOnThumb = at >= position && at < position + thumb;
      cx.setState(isOnThumb ? at - position : thumb / 2);
      if (isOnThumb) return true;
    }
    cx.scrollTo({ [props.vertical ? 'y' : 'x']: ((at - cx.state) / (track - thumb)) * range });
    return true;
  },
};

/** The two scrollbars of a scrolling widget, to be its last children. Each shows only when it is needed. */
export function scrollbars(headerHeight = 0): View[] {
  return [
    viewOf(widget, { key: 'scrollbar:vertical', vertical: true, inset: headerHeight }),
    viewOf(widget, { key: 'scrollbar:horizontal', vertical: false, inset: 0 }),
  ];
}
