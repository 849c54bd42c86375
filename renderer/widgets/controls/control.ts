import type { Rect } from '../../../shared/geometry.ts';
import type { Layout } from '../../layout/layout-style.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { FONTS } from '../../text/font.ts';
import type { Color, Radius } from '../../theme/theme.ts';
import type { View } from '../../view/view.ts';
import type { Behavior, Context, PaintContext } from '../../view/widget.ts';
import { column, type ViewProps } from '../box.ts';
import { text } from '../text.ts';

/** What checkboxes, switches, radio groups and sliders all accept. */
export interface ControlProps extends ViewProps {
  /** The accessible name. */
  readonly label: string;
  readonly disabled?: boolean;
  readonly invalid?: boolean;
  /** Takes the focus when it appears, unless something else has it. */
  readonly autofocus?: boolean;
}

/** What is written beside a checkbox, a radio button or a switch. */
export interface Caption {
  readonly label: string;
  /** Shown below the label. */
  readonly description?: string;
  readonly disabled?: boolean;
}

/** The side of a checkbox's square, and of a radio button's circle. */
export const MARK = 16;

const MIN_TARGET = 24;

/** Room for a mark, and its caption beside it. */
export const MARKED_LAYOUT: Layout = { minHeight: MIN_TARGET, paddingY: 2, paddingLeft: MARK + 8 };

/** A mark with no caption is centred in a square that is large enough to hit. */
export const BARE_LAYOUT: Layout = { width: MIN_TARGET, height: MIN_TARGET };

export function controlBehavior({ disabled, autofocus }: ControlProps): Behavior {
  return { focusable: !disabled, autofocus };
}

export function caption({ label, description, disabled }: Caption): View {
  const title = text({ font: FONTS.label, color: disabled ? 'disabled' : 'text' }, label);
  if (description === undefined) return title;
  return column({ gap: 2 }, [
    title,
    text({ font: FONTS.caption, color: disabled ? 'disabled' : 'muted' }, description),
  ]);
}

/** Where a mark is: beside the first line of its caption. */
export function markBeside(cx: Context<unknown>): Rect {
  return { x: 0, y: cx.snap(2 + (cx.font(FONTS.label).lineHeight - MARK) / 2), width: MARK, height: MARK };
}

interface MarkState extends Pick<ControlProps, 'disabled' | 'invalid'> {
  readonly isOn: boolean;
}

/** The outline or the fill of a disabled control. In high contrast, `outline` is as strong as text. */
export function disabledLine({ theme }: Context<unknown>): Color {
  return theme.highContrast ? 'disabled' : 'outline';
}

/** The fill of a control that is on. */
export function fillWhenOn({ disabled, invalid }: Omit<MarkState, 'isOn'>, cx: Context<unknown>): Color {
  if (disabled) return disabledLine(cx);
  if (invalid) return cx.hovered ? 'dangerHover' : 'dangerFill';
  return cx.hovered ? 'accentHover' : 'accent';
}

/** The colour of what is drawn on that fill. */
export function inkWhenOn({ disabled, invalid }: Omit<MarkState, 'isOn'>, cx: Context<unknown>): Color {
  if (disabled) return cx.theme.highContrast ? 'background' : 'mark';
  return invalid ? 'onDanger' : 'onAccent';
}

/** The ground of a checkbox or a radio button, without its tick or its dot. */
export function paintMark(state: MarkState, rect: Rect, radius: Radius, cx: PaintContext<unknown>): DrawCommand[] {
  const { isOn, disabled, invalid } = state;
  const shape = { type: 'rect', ...rect, radius: Math.min(cx.radius(radius), rect.width / 2) } as const;
  if (isOn) return [{ ...shape, color: cx.color(fillWhenOn(state, cx)) }];
  const outline = disabled ? disabledLine(cx) : invalid ? 'danger' : cx.hovered ? 'muted' : 'mark';
  return [
    { ...shape, color: cx.color(disabled ? 'surface' : 'raised') },
    ...(cx.hovered && !disabled ? [{ ...shape, color: cx.color(cx.pressed ? 'pressed' : 'hover') }] : []),
    { ...shape, stroke: cx.hairline, color: cx.color(outline) },
  ];
}
