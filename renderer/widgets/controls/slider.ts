import { clamp, type Point, type Rect, type Size } from '../../../shared/geometry.ts';
import { isPlain } from '../../input/keys.ts';
import type { RectCommand } from '../../paint/draw-command.ts';
import { type ControlledValue, type View, viewOf } from '../../view/view.ts';
import type { Widget, WidgetEvent } from '../../view/widget.ts';
import { focusRing } from '../focus-ring.ts';
import { askedNumber } from '../press.ts';
import { controlBehavior, type ControlProps, fillWhenOn } from './control.ts';
import { nearestStop, stepBy, type Steps } from './steps.ts';

export interface SliderProps<Msg> extends ControlProps, ControlledValue<number, Msg> {
  /** The defaults are 0, 100 and 1. */
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** How far Page Up and Page Down go, rounded to steps. The default is a tenth of the range. */
  readonly page?: number;
  /** What a screen reader says in place of the number, such as `40%` or `Medium`. */
  readonly valueText?: string;
  /** Marks each step, where there is room for that. */
  readonly ticks?: boolean;
  /** The default is `horizontal`. A vertical slider has its minimum at the bottom. */
  readonly orientation?: 'horizontal' | 'vertical';
}

type Props = SliderProps<unknown> & Steps;

const THUMB = 16;
const TRACK = 4;
const MIN_TICK_GAP = 8;

const ARROWS: ReadonlyMap<string, number> = new Map([
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
]);

/** Its state is how far from the thumb's centre the pointer took hold of it. */
const widget: Widget<Props, number> = {
  state: (_, previous) => previous?.state ?? 0,
  layout: (props) =>
    props.orientation === 'vertical'
      ? { width: 24, ...props, minHeight: props.minHeight ?? (props.height === undefined ? 120 : 0) }
      : { height: 24, ...props, minWidth: props.minWidth ?? (props.width === undefined ? 120 : 0) },
  behavior: controlBehavior,
  touchDrag: ({ disabled, orientation = 'horizontal' }) => (disabled ? undefined : orientation),
  paint(props, cx) {
    const { size } = cx;
    const centre = centreOf(props, props.value, size);
    const fill = cx.color(fillWhenOn(props, cx));
    const bar = (from: number, length: number, thickness: number): RectCommand => ({
      type: 'rect',
      ...boxAlong(props, size, from, length, thickness),
      radius: thickness / 2,
      color: fill,
    });
    const trackColor = props.disabled || cx.theme.highContrast ? 'rule' : 'border';
    const thumb = bar(cx.snap(centre - THUMB / 2), THUMB, THUMB);
    const shadow = props.disabled ? undefined : { color: cx.color('shadow'), blur: 3, offsetY: 1 };
    return [
      { ...bar(0, lengthOf(props, size), TRACK), color: cx.color(trackColor) },
      bar(0, centre, TRACK),
      ...ticksOf(props, size).map((at) => ({
        ...bar(at - 1, 2, 2),
        color: cx.color(at < centre ? 'onAccent' : 'mark'),
      })),
      { ...thumb, color: cx.color('raised'), shadow },
      { ...thumb, stroke: cx.pressed ? 3 : 2 },
      ...(cx.focusVisible ? [focusRing(cx, thumb, 'full', 3)] : []),
    ];
  },
  semantics: ({ label, min, max, value, valueText, orientation, disabled, invalid }) => ({
    role: 'slider',
    label,
    range: { min, max, now: value },
    value: valueText,
    orientation,
    disabled,
    invalid,
    actions: ['increment', 'decrement', 'set-value'],
  }),
  event(props, event, cx) {
    if (props.disabled) return false;
    let proposed = requested(props, event);
    if (event.type === 'pointer-down' || event.type === 'pointer-move') {
      const at = distanceAlong(props, cx.size, event);
      const offset = at - centreOf(props, props.value, cx.size);
      // A press on the thumb takes hold of it where it is, and moves nothing.
      const holdsThumb = Math.abs(offset) <= THUMB / 2;
      if (event.type === 'pointer-down') cx.setState(holdsThumb ? offset : 0);
      const share = (at - cx.state - THUMB / 2) / Math.max(1, lengthOf(props, cx.size) - THUMB);
      const pointedAt = nearestStop(props, props.min + share * (props.max - props.min));
      proposed = event.type === 'pointer-down' && holdsThumb ? props.value : pointedAt;
    }
    if (proposed !== undefined && proposed !== props.value) cx.send(props.onChange(proposed));
    return proposed !== undefined;
  },
};

/** A number within a range, set by dragging or by keys. */
export function slider<const Msg>({ min = 0, max = 100, step = 1, ...props }: SliderProps<Msg>): View<Msg> {
  if (!(Number.isFinite(max - min) && min <= max))
    throw new RangeError(`The slider "${props.label}" needs a finite range, and has ${min} to ${max}.`);
  if (!(Number.isFinite(step) && step > 0))
    throw new RangeError(`The slider "${props.label}" needs a step above 0, and has ${step}.`);
  const value = Number.isNaN(props.value) ? min : clamp(props.value, min, max);
  return viewOf<Props, number, Msg>(widget, { ...props, min, max, step, value });
}

/** The value that a key or an assistive action asks for. */
function requested(props: Props, event: WidgetEvent): number | undefined {
  const { min, max, step, value, page = (max - min) / 10 } = props;
  if (event.type === 'action') {
    const { action } = event;
    if (action.type === 'increment' || action.type === 'decrement')
      return stepBy(props, value, action.type === 'increment' ? 1 : -1);
    const asked = askedNumber(action);
    return asked === undefined ? undefined : nearestStop(props, asked);
  }
  if (event.type !== 'key' || !isPlain(event)) return undefined;
  if (event.key === 'Home' || event.key === 'End') return event.key === 'Home' ? min : max;
  const pageSteps = Math.max(1, Math.round(page / step));
  const count = event.key === 'PageUp' ? pageSteps : event.key === 'PageDown' ? -pageSteps : ARROWS.get(event.key);
  return count && stepBy(props, value, count);
}

function lengthOf({ orientation }: Props, { width, height }: Size): number {
  return orientation === 'vertical' ? height : width;
}

/** How far a point is from the end that has the minimum. */
function distanceAlong({ orientation }: Props, { height }: Size, { x, y }: Point): number {
  return orientation === 'vertical' ? height - y : x;
}

/** How far from that end the thumb's centre is for a value. */
function centreOf(props: Props, value: number, size: Size): number {
  return THUMB / 2 + ((value - props.min) / (props.max - props.min || 1)) * (lengthOf(props, size) - THUMB);
}

/** A stretch of the slider's centre line. */
function boxAlong(props: Props, size: Size, from: number, length: number, thickness: number): Rect {
  return props.orientation === 'vertical'
    ? { x: (size.width - thickness) / 2, y: size.height - from - length, width: thickness, height: length }
    : { x: from, y: (size.height - thickness) / 2, width: length, height: thickness };
}

function ticksOf(props: Props, size: Size): number[] {
  const { ticks, min, max, step } = props;
  const count = Math.round((max - min) / step);
  if (!ticks || count * MIN_TICK_GAP > lengthOf(props, size)) return [];
  return Array.from({ length: count + 1 }, (_, index) => centreOf(props, Math.min(max, min + index * step), size));
}
