import { contains } from '../../shared/geometry.ts';
import { FONTS } from '../text/font.ts';
import { type ControlledValue, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { decorate, type ViewProps } from './box.ts';
import { focusRing } from './focus-ring.ts';
import { icon, type IconShape } from './icon.ts';
import { text } from './text.ts';

/** One choice of a segmented control. */
export interface Segment<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
}

export interface SegmentedProps<Value, Msg> extends ViewProps, ControlledValue<Value, Msg> {
  /** The accessible name of the group. */
  readonly label: string;
  /** Each gets the id `<id>.<value>`. */
  readonly options: readonly Segment<Value>[];
  /** Takes the focus when it appears, unless something else has it. */
  readonly autofocus?: boolean;
}

interface OptionProps extends Segment<string>, Pick<ControlledValue<string, unknown>, 'onChange'> {
  readonly checked: boolean;
}

const RADIUS = 8;
const INSET = 3;

const option: Widget<OptionProps> = {
  layout: () => ({
    direction: 'row',
    grow: 1,
    width: 'auto',
    paddingX: 12,
    gap: 6,
    align: 'center',
    justify: 'center',
  }),
  children: ({ label, icon: shape, checked }) => [
    shape && icon({ color: checked ? 'onAccent' : 'muted' }, shape),
    text({ font: FONTS.label, color: checked ? 'onAccent' : 'text', lines: 1 }, label),
  ],
  paint({ checked }, cx) {
    const tint = cx.pressed ? 'pressed' : 'hover';
    return decorate({ background: checked ? 'accent' : cx.hovered ? tint : undefined, radius: RADIUS - INSET }, cx);
  },
  semantics: ({ label, checked }) => ({
    role: 'radio',
    text: label,
    checked,
    inner: true,
    active: checked,
    actions: ['activate', 'select'],
  }),
  event({ value, checked, onChange }, event, cx) {
    const isPress =
      (event.type === 'pointer-up' && contains({ ...cx.size, x: 0, y: 0 }, event)) ||
      (event.type === 'action' && (event.action.type === 'activate' || event.action.type === 'select'));
    if (isPress && !checked) cx.send(onChange(value));
    return isPress || event.type === 'pointer-down';
  },
};

const group: Widget<SegmentedProps<string, unknown>> = {
  layout: (props) => ({ height: 34, ...props, direction: 'row', padding: INSET, gap: 2 }),
  behavior: ({ autofocus }) => ({ focusable: true, autofocus }),
  children: ({ id, options, value, onChange }) =>
    options.map((each) =>
      viewOf(option, {
        ...each,
        key: each.value,
        id: id && `${id}.${each.value}`,
        checked: each.value === value,
        onChange,
      }),
    ),
  paint: (_, cx) => [
    ...decorate({ background: 'raised', border: 'outline', radius: RADIUS }, cx),
    ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, RADIUS, 3)] : []),
  ],
  semantics: ({ label }) => ({ role: 'radiogroup', label }),
  event({ options, value, onChange }, event, cx) {
    if (event.type !== 'key' || event.ctrl || event.meta || event.alt) return false;
    const current = options.findIndex((each) => each.value === value);
    const index = indexAfter(event.key, current, options.length);
    const next = index === undefined ? undefined : options.at(index);
    if (next && next.value !== value) cx.send(onChange(next.value));
    return next !== undefined;
  },
};

/** Where a key leads, with -1 for the last. `current` is -1 if nothing is chosen. */
function indexAfter(key: string, current: number, count: number): number | undefined {
  switch (key) {
    case 'ArrowRight':
    case 'ArrowDown':
      return (current + 1) % count;
    case 'ArrowLeft':
    case 'ArrowUp':
      return Math.max(current, 0) - 1;
    case 'Home':
      return 0;
    case 'End':
      return -1;
    case ' ':
      return Math.max(current, 0);
    default:
      return undefined;
  }
}

/** A radio group, drawn as one row of segments. It is one Tab stop, and the arrow keys, Home and End choose. */
export function segmented<const Value extends string, const Msg>(props: SegmentedProps<Value, Msg>): View<Msg> {
  return viewOf<SegmentedProps<string, unknown>, undefined, Msg>(group, props);
}
