import { Check, Minus } from 'lucide';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { focusRing } from '../focus-ring.ts';
import { drawIcon } from '../icon.ts';
import { isPress } from '../press.ts';
import {
  BARE_LAYOUT,
  type Caption,
  caption,
  controlBehavior,
  type ControlProps,
  inkWhenOn,
  MARK,
  markBeside,
  MARKED_LAYOUT,
  paintMark,
} from './control.ts';

export interface CheckboxProps<Msg> extends ControlProps, Caption {
  /** `mixed` stands for a set of which only some are checked. A press then proposes `true`. */
  readonly value: boolean | 'mixed';
  onChange(this: void, proposed: boolean): Msg;
  readonly required?: boolean;
  /** Shows only the box. The label is still the accessible name. */
  readonly hideLabel?: boolean;
}

const TICK = 12;

const widget: Widget<CheckboxProps<unknown>> = {
  layout: (props) => ({ ...(props.hideLabel ? BARE_LAYOUT : MARKED_LAYOUT), ...props }),
  behavior: controlBehavior,
  children: (props) => [!props.hideLabel && caption(props)],
  paint(props, cx) {
    const { value, hideLabel } = props;
    const centred = { x: cx.snap((cx.size.width - MARK) / 2), y: cx.snap((cx.size.height - MARK) / 2) };
    const box = { ...markBeside(cx), ...(hideLabel && centred) };
    const at = { x: box.x + (MARK - TICK) / 2, y: box.y + (MARK - TICK) / 2 };
    const tick = drawIcon(value === 'mixed' ? Minus : Check, at, cx.color(inkWhenOn(props, cx)), TICK);
    return [
      ...paintMark({ ...props, isOn: value !== false }, box, 'small', cx),
      ...(value === false ? [] : [{ ...tick, stroke: 3.5 }]),
      ...(cx.focusVisible ? [focusRing(cx, box, 'small', 3)] : []),
    ];
  },
  semantics: ({ label, hideLabel, description, value, disabled, invalid, required }) => ({
    role: 'checkbox',
    label,
    text: hideLabel ? undefined : label,
    description,
    checked: value,
    disabled,
    invalid,
    required,
    actions: ['activate'],
  }),
  event({ value, onChange, disabled }, event, cx) {
    if (disabled) return false;
    const presses = isPress(event, cx, [' ']);
    if (presses) cx.send(onChange(value !== true));
    return presses || event.type === 'pointer-down';
  },
};

/** A box with its label. A press anywhere on it, or Space, flips it. */
export function checkbox<const Msg>(props: CheckboxProps<Msg>): View<Msg> {
  return viewOf<CheckboxProps<unknown>, undefined, Msg>(widget, props);
}
