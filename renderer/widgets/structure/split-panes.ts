import { clamp, type Size } from '../../../shared/geometry.ts';
import { isPlain } from '../../input/keys.ts';
import type { Layout } from '../../layout/layout-style.ts';
import { faded } from '../../theme/color.ts';
import { type Child, type ControlledValue, type MessageOf, semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget, WidgetEvent } from '../../view/widget.ts';
import { column, type ViewProps } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { askedNumber } from '../press.ts';

/** The value is the length of the primary pane, in pixels. */
export interface SplitPanesProps<Msg> extends ViewProps, ControlledValue<number, Msg> {
  /** The splitter gets the id `<id>.splitter`, and the panes `<id>.start` and `<id>.end`. */
  readonly id: string;
  /** The name of the primary pane, which is the splitter's accessible name. */
  readonly label: string;
  /** The default is `horizontal`, which puts the panes side by side. */
  readonly axis?: 'horizontal' | 'vertical';
  /** The pane that keeps its length when the whole changes. The default is `start`. */
  readonly primary?: 'start' | 'end';
  /** The limits of the primary pane. The least is 80 by default. */
  readonly min?: number;
  readonly max?: number;
  /** The least length of the other pane. The default is 80. */
  readonly minOther?: number;
  /** Lets the value be 0, which hides the primary pane and keeps its state. */
  readonly collapsible?: boolean;
  readonly disabled?: boolean;
}

type Props = SplitPanesProps<unknown> & { readonly panes: readonly [Child<unknown>, Child<unknown>] };

/** The primary pane's length as shown, and what it may be in the room that there is. */
interface Range {
  readonly now: number;
  readonly min: number;
  readonly max: number;
}

interface HandleProps extends Range, Pick<Props, 'label' | 'collapsible' | 'disabled'> {
  readonly isVertical: boolean;
  /** Which way the primary pane grows. */
  readonly sign: -1 | 1;
  /** The length to come back to from 0. */
  readonly restored: number;
  onChange(this: void, length: number): unknown;
}

const MIN_LENGTH = 80;
const LINE = 1;
const STEP = 10;
const LARGE_STEP = 50;
/** How far the grip reaches over each pane. */
const REACH = 4;

const pane: Widget<{ readonly style: Layout; readonly hidden: boolean; readonly content: Child<unknown> }> = {
  layout: ({ style }) => ({ ...style, clipRadius: 0, stretches: true }),
  behavior: ({ hidden }) => ({ hidden }),
  children: ({ content }) => [content],
};

/** A band across the panes, at a distance from the primary pane's outer edge. */
function band({ isVertical, sign }: HandleProps, from: number, length: number): Layout {
  return isVertical
    ? { left: 0, right: 0, height: length, [sign > 0 ? 'top' : 'bottom']: Math.max(0, from) }
    : { top: 0, bottom: 0, width: length, [sign > 0 ? 'left' : 'right']: Math.max(0, from) };
}

/** Takes the focus. It reaches over only the first pane, because the second comes later and would hide it. */
const splitter: Widget<HandleProps> = {
  layout: (props) => band(props, props.sign > 0 ? props.now - REACH : props.now, REACH + LINE),
  behavior: ({ disabled }) => ({ focusable: !disabled }),
  paint: (_, cx) => (cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 0, 0)] : []),
  semantics: ({ label, now, min, max, isVertical, collapsible, disabled }) => ({
    role: 'separator',
    label,
    disabled,
    orientation: isVertical ? 'horizontal' : 'vertical',
    range: { min: collapsible ? 0 : min, max, now },
    actions: ['increment', 'decrement', 'set-value'],
  }),
  event(props, event, cx) {
    const length = props.disabled ? undefined : lengthFor(event, props);
    if (length !== undefined && length !== props.now) cx.send(props.onChange(length));
    return length !== undefined;
  },
};

/** Lies over the edges of both panes, since the line is too thin to hit. The state is where a drag began. */
const grip: Widget<HandleProps & { readonly onGrab: unknown }, number> = {
  state: (_, previous) => previous?.state ?? 0,
  layout: (props) => band(props, props.now - REACH, 2 * REACH + LINE),
  behavior: ({ isVertical }) => ({ cursor: isVertical ? 'row-resize' : 'col-resize' }),
  touchDrag: ({ isVertical }) => (isVertical ? 'vertical' : 'horizontal'),
  paint({ isVertical, now, sign }, cx) {
    const share = cx.transition('hot', cx.hovered || cx.pressed ? 1 : 0);
    if (share === 0) return [];
    const at = now > 0 ? REACH - 1 : sign > 0 ? 0 : 2 * REACH - 2;
    const line = isVertical ? { ...cx.size, x: 0, y: at, height: 3 } : { ...cx.size, x: at, y: 0, width: 3 };
    return [{ type: 'rect', ...line, color: faded(cx.color('accent'), share) }];
  },
  event(props, event, cx) {
    if (event.type !== 'pointer-down' && event.type !== 'pointer-move') return false;
    const at = props.sign * (props.isVertical ? event.inWindow.y : event.inWindow.x);
    if (event.type === 'pointer-down') {
      cx.setState(at - props.now);
      cx.send(props.onGrab);
      return true;
    }
    const length = allowed(at - cx.state, props);
    if (length !== props.now) cx.send(props.onChange(length));
    return true;
  },
};

/** The state is the last value that was not 0. */
const widget: Widget<Props, number> = {
  state: ({ value, min = MIN_LENGTH }, previous) => (value > 0 ? value : (previous?.state ?? min)),
  layout: (props) => ({ ...props, direction: props.axis === 'vertical' ? 'column' : 'row' }),
  children(props, cx) {
    const { id, label, panes, axis, primary = 'start', minOther = MIN_LENGTH, collapsible, disabled, onChange } = props;
    const isVertical = axis === 'vertical';
    const range = rangeOf(props, cx.lastSize);
    const sign = primary === 'start' ? 1 : -1;
    const handle = { ...range, label, collapsible, disabled, isVertical, sign, restored: cx.state, onChange } as const;
    const [length, least] = isVertical ? (['height', 'minHeight'] as const) : (['width', 'minWidth'] as const);
    const paneAt = (side: 'start' | 'end', content: Child<unknown>): View => {
      const hidden = side === primary && range.now === 0;
      // A hidden pane keeps its size out of the flow, so that what is in it keeps its scroll offsets.
      const aside = { [length]: cx.state, top: 0, left: 0, [isVertical ? 'right' : 'bottom']: 0 };
      const style = hidden ? aside : side === primary ? { [length]: range.now } : { grow: 1, [least]: minOther };
      const view = viewOf(pane, { id: `${id}.${side}`, style, hidden, content });
      return side === primary ? semantic({ controlledBy: [`${id}.splitter`] }, view) : view;
    };
    return [
      paneAt('start', panes[0]),
      // Beside a collapsed pane the line is wider, to show that something is there.
      column({ [length]: range.now > 0 ? LINE : REACH + LINE, background: 'border' }, []),
      viewOf(splitter, { ...handle, id: `${id}.splitter` }),
      paneAt('end', panes[1]),
      !disabled && viewOf(grip, { ...handle, onGrab: cx.local((own) => own.focus(`${id}.splitter`)) }),
    ];
  },
  semantics: () => ({ role: 'generic' }),
};

function rangeOf({ value, axis, min = MIN_LENGTH, max, minOther = MIN_LENGTH, collapsible }: Props, size: Size): Range {
  const whole = axis === 'vertical' ? size.height : size.width;
  // Before the first layout the room is unknown.
  const room = whole > 0 ? Math.floor(whole - LINE - minOther) : Math.max(value, min);
  const most = Math.max(min, Math.min(max ?? Infinity, room));
  return { min, max: most, now: collapsible && value <= 0 ? 0 : clamp(value, min, most) };
}

/** The nearest length that the pane can have. It collapses below half of its least. */
function allowed(length: number, { min, max, collapsible }: HandleProps): number {
  return collapsible && length < min / 2 ? 0 : clamp(Math.round(length), min, max);
}

/** The length that a key or an action asks for. */
function lengthFor(event: WidgetEvent, props: HandleProps): number | undefined {
  const { now, min, max, isVertical, sign, collapsible, restored } = props;
  const stepped = (by: number): number => (collapsible && by < 0 && now <= min ? 0 : clamp(now + by, min, max));
  if (event.type === 'action') {
    const { action } = event;
    if (action.type === 'increment' || action.type === 'decrement')
      return stepped(action.type === 'increment' ? STEP : -STEP);
    const asked = askedNumber(action);
    return asked === undefined ? undefined : allowed(asked, props);
  }
  if (event.type !== 'key' || !isPlain(event)) return undefined;
  const step = sign * (event.shift ? LARGE_STEP : STEP);
  if (event.key === (isVertical ? 'ArrowUp' : 'ArrowLeft')) return stepped(-step);
  if (event.key === (isVertical ? 'ArrowDown' : 'ArrowRight')) return stepped(step);
  if (event.key === 'Home') return collapsible ? 0 : min;
  if (event.key === 'End') return max;
  return event.key === 'Enter' && collapsible ? (now > 0 ? 0 : clamp(restored, min, max)) : undefined;
}

/** Two panes with a splitter between them that the user can move. Give it a size, such as with `grow`. */
export function splitPanes<const Msg, A extends Child<unknown> = never, B extends Child<unknown> = never>(
  props: SplitPanesProps<Msg>,
  panes: readonly [A, B],
): View<NoInfer<Msg | MessageOf<A | B>>> {
  const { id, value, min = MIN_LENGTH, max = Infinity } = props;
  if (!Number.isFinite(value))
    throw new RangeError(`The split panes "${id}" have the value ${value}, which is not a length.`);
  if (!(min >= 0 && min <= max))
    throw new RangeError(`The split panes "${id}" have the limits ${min} to ${max}, which hold no length.`);
  return viewOf(widget, { ...props, panes });
}
