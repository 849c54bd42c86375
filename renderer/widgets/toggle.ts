import { FONTS } from '../text/font.ts';
import { type ControlledValue, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { column, type ViewProps } from './box.ts';
import { focusRing } from './focus-ring.ts';
import { isPress } from './press.ts';
import { text } from './text.ts';

export interface ToggleProps<Msg> extends ViewProps, ControlledValue<boolean, Msg> {
  readonly label: string;
  /** Shown below the label. */
  readonly description?: string;
}

const TRACK = { width: 36, height: 20, radius: 10 };
const GAP = 16;

const widget: Widget<ToggleProps<unknown>> = {
  layout: (props) => ({ minHeight: 24, ...props, justify: 'center', paddingRight: TRACK.width + GAP }),
  behavior: () => ({ focusable: true }),
  children: ({ label, description }) => [
    column({ gap: 2 }, [
      text({ font: FONTS.label }, label),
      description !== undefined && text({ font: FONTS.caption, color: 'muted' }, description),
    ]),
  ],
  paint({ value }, cx) {
    const x = cx.size.width - TRACK.width;
    const y = Math.round((cx.size.height - TRACK.height) / 2);
    const track = { type: 'rect', x, y, ...TRACK } as const;
    const knob = { type: 'rect', x: x + (value ? 19 : 3), y: y + 3, width: 14, height: 14, radius: 7 } as const;
    const fill = value ? (cx.hovered ? 'accentHover' : 'accent') : cx.hovered ? 'hover' : 'raised';
    return [
      { ...track, color: cx.color(fill) },
      ...(value ? [] : [{ ...track, stroke: cx.hairline, color: cx.color('muted') }]),
      { ...knob, color: cx.color(value ? 'onAccent' : 'muted') },
      ...(cx.focusVisible ? [focusRing(cx, track, TRACK.radius, 3)] : []),
    ];
  },
  semantics: ({ label, description, value }) => ({
    role: 'switch',
    text: label,
    description,
    checked: value,
    actions: ['activate'],
  }),
  event({ value, onChange }, event, cx) {
    const presses = isPress(event, cx);
    if (presses) cx.send(onChange(!value));
    return presses || event.type === 'pointer-down';
  },
};

/** A switch with its label. A press anywhere on it, Space or Enter flips it. */
export function toggle<const Msg>(props: ToggleProps<Msg>): View<Msg> {
  return viewOf<ToggleProps<unknown>, undefined, Msg>(widget, props);
}
