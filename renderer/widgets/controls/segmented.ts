import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { disabledLine } from './control.ts';
import { RADIO, RADIO_GROUP, type RadioOption, type RadioProps, radiosOf, type RadiosProps } from './radios.ts';
import { focusRing } from '../focus-ring.ts';
import { icon, type IconShape } from '../icon.ts';
import { pointerTint } from '../press.ts';
import { text } from '../text.ts';

/** One choice of a segmented control. */
export interface Segment<Value> extends Omit<RadioOption<Value>, 'description'> {
  readonly icon?: IconShape;
}

export type SegmentedProps<Value, Msg> = RadiosProps<Value, Segment<Value>, Msg>;

const INSET = 3;

const outerRadius = (cx: Context<unknown>): number => cx.radius('control') + 1;

const segment: Widget<RadioProps & Segment<string>, boolean> = {
  ...RADIO,
  layout: () => ({
    direction: 'row',
    grow: 1,
    width: 'auto',
    paddingX: 'm',
    gap: 6,
    align: 'center',
    justify: 'center',
  }),
  children({ label, icon: shape, checked, disabled }) {
    const ink = disabled ? 'disabled' : checked ? 'onAccent' : undefined;
    return [
      shape && icon({ color: ink ?? 'muted' }, shape),
      text({ font: FONTS.label, color: ink ?? 'text', lines: 1 }, label),
    ];
  },
  paint({ checked, disabled }, cx) {
    const tint = pointerTint(cx, disabled);
    const fill = disabled ? 'pressed' : 'accent';
    return decorate({ background: checked ? fill : tint, radius: Math.max(0, outerRadius(cx) - INSET) }, cx);
  },
};

const group: Widget<SegmentedProps<string, unknown>> = {
  ...RADIO_GROUP,
  layout: (props) => ({ height: 32, ...props, direction: 'row', padding: INSET, gap: 2 }),
  children: (props, cx) => radiosOf<Segment<string>>(segment, props, cx.focusVisible),
  paint({ disabled, invalid }, cx) {
    const radius = outerRadius(cx);
    const border = disabled ? disabledLine(cx) : invalid ? 'danger' : 'outline';
    return [
      ...decorate({ background: disabled ? 'surface' : 'raised', border, radius }, cx),
      ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, radius, 3)] : []),
    ];
  },
};

/** A radio group, drawn as one row of segments. It is one Tab stop, and the arrow keys, Home and End choose. */
export function segmented<const Value extends string, const Msg>(props: SegmentedProps<Value, Msg>): View<Msg> {
  return viewOf<SegmentedProps<string, unknown>, undefined, Msg>(group, props);
}
