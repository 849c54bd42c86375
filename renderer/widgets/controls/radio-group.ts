import { inflate } from '../../../shared/geometry.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { focusRing } from '../focus-ring.ts';
import { caption, inkWhenOn, markBeside, MARKED_LAYOUT, paintMark } from './control.ts';
import { RADIO, RADIO_GROUP, type RadioOption, type RadioProps, radiosOf, type RadiosProps } from './radios.ts';

export interface RadioGroupProps<Value, Msg> extends RadiosProps<Value, RadioOption<Value>, Msg> {
  /** The default is `vertical`. A horizontal group wraps. */
  readonly orientation?: 'horizontal' | 'vertical';
}

const radio: Widget<RadioProps, boolean> = {
  ...RADIO,
  layout: () => MARKED_LAYOUT,
  children: (props) => [caption(props)],
  paint(props, cx) {
    const circle = markBeside(cx);
    const dot = { type: 'rect', ...inflate(circle, -5), radius: 3, color: cx.color(inkWhenOn(props, cx)) } as const;
    return [
      ...paintMark({ ...props, isOn: props.checked }, circle, 'full', cx),
      ...(props.checked ? [dot] : []),
      ...(props.hasRing ? [focusRing(cx, circle, 'full', 3)] : []),
    ];
  },
};

const group: Widget<RadioGroupProps<string, unknown>> = {
  ...RADIO_GROUP,
  layout: (props) =>
    props.orientation === 'horizontal'
      ? { ...props, direction: 'row', wrap: true, gap: 'l' }
      : { ...props, direction: 'column', gap: 'xs' },
  children: (props, cx) => radiosOf<RadioOption<string>>(radio, props, cx.focusVisible),
};

/** A few choices, of which one is chosen. It is one Tab stop, and the arrow keys, Home and End choose. */
export function radioGroup<const Value extends string, const Msg>(props: RadioGroupProps<Value, Msg>): View<Msg> {
  return viewOf<RadioGroupProps<string, unknown>, undefined, Msg>(group, props);
}
