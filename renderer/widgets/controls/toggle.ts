import type { DrawCommand } from '../../paint/draw-command.ts';
import { type ControlledValue, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import {
  type Caption,
  caption,
  controlBehavior,
  type ControlProps,
  disabledLine,
  fillWhenOn,
  inkWhenOn,
} from './control.ts';
import { focusRing } from '../focus-ring.ts';
import { isPress } from '../press.ts';

export interface ToggleProps<Msg> extends ControlProps, Caption, ControlledValue<boolean, Msg> {}

const TRACK = { width: 36, height: 20, radius: 10 };
const KNOB = { width: 14, height: 14, radius: 7 };
const INSET = 3;
const GAP = 16;

const widget: Widget<ToggleProps<unknown>> = {
  layout: (props) => ({ minHeight: 24, ...props, justify: 'center', paddingRight: TRACK.width + GAP }),
  behavior: controlBehavior,
  children: (props) => [caption(props)],
  paint(props, cx) {
    const { value, disabled, invalid } = props;
    const x = cx.size.width - TRACK.width;
    const y = Math.round((cx.size.height - TRACK.height) / 2);
    const track = { type: 'rect', x, y, ...TRACK } as const;
    const share = cx.transition('on', value ? 1 : 0);
    const travel = share * (TRACK.width - TRACK.height);
    const offInk = disabled ? disabledLine(cx) : invalid ? 'danger' : cx.hovered ? 'muted' : 'mark';
    const commands: DrawCommand[] = [];
    if (share < 1)
      commands.push(
        { ...track, color: cx.color(disabled ? 'surface' : cx.hovered ? 'hover' : 'raised') },
        { ...track, stroke: cx.hairline, color: cx.color(offInk) },
      );
    // The fill follows the knob across the track.
    if (share > 0) commands.push({ ...track, width: TRACK.height + travel, color: cx.color(fillWhenOn(props, cx)) });
    const ink = share > 0 ? inkWhenOn(props, cx) : offInk;
    commands.push({ type: 'rect', x: x + INSET + travel, y: y + INSET, ...KNOB, color: cx.color(ink) });
    if (cx.focusVisible) commands.push(focusRing(cx, track, TRACK.radius, 3));
    return commands;
  },
  semantics: ({ label, description, value, disabled, invalid }) => ({
    role: 'switch',
    label,
    text: label,
    description,
    checked: value,
    disabled,
    invalid,
    actions: ['activate'],
  }),
  event({ value, onChange, disabled }, event, cx) {
    if (disabled) return false;
    const presses = isPress(event, cx);
    if (presses) cx.send(onChange(!value));
    return presses || event.type === 'pointer-down';
  },
};

/** A switch with its label. A press anywhere on it, Space or Enter flips it. */
export function toggle<const Msg>(props: ToggleProps<Msg>): View<Msg> {
  return viewOf<ToggleProps<unknown>, undefined, Msg>(widget, props);
}
