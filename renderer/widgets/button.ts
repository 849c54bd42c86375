import { type Font, FONTS } from '../text/font.ts';
import type { Color } from '../theme/theme.ts';
import type { View } from '../view/view.ts';
import { spinningArc } from './feedback/spinner.ts';
import { icon, type IconShape } from './icon.ts';
import { pressable, type PressProps } from './pressable.ts';
import { text } from './text.ts';

export interface ButtonProps<Msg> extends PressProps<Msg> {
  /** The default is `secondary`. */
  readonly variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  /** 32 pixels high, or 26 if it is `small`. */
  readonly size?: 'medium' | 'small';
  /** Before the label. A spinner takes its place while the button is busy. */
  readonly icon?: IconShape;
  /** After the label. */
  readonly trailingIcon?: IconShape;
  /** Shows only the icon. The label is still the accessible name. */
  readonly iconOnly?: boolean;
}

interface Look {
  readonly background?: Color;
  readonly border?: Color;
  readonly hoverTint?: Color;
  readonly ink: Color;
  readonly iconInk: Color;
}

const LOOKS: Readonly<Record<NonNullable<ButtonProps<never>['variant']> | 'toggled' | 'disabled', Look>> = {
  primary: { background: 'accent', hoverTint: 'accentHover', ink: 'onAccent', iconInk: 'onAccent' },
  secondary: { background: 'raised', border: 'outline', ink: 'text', iconInk: 'muted' },
  ghost: { ink: 'text', iconInk: 'muted' },
  danger: { background: 'dangerFill', hoverTint: 'dangerHover', ink: 'onDanger', iconInk: 'onDanger' },
  toggled: { background: 'accentSoft', border: 'accent', ink: 'text', iconInk: 'accentText' },
  disabled: { background: 'hover', ink: 'disabled', iconInk: 'disabled' },
};

const SMALL_FONT: Font = { ...FONTS.caption, weight: FONTS.label.weight };

const SIZES = {
  medium: { height: 32, paddingX: 'm', gap: 7, iconSize: 16, font: FONTS.label },
  small: { height: 26, paddingX: 's', gap: 5, iconSize: 14, font: SMALL_FONT },
} as const;

/** A button with a label, an icon or both. */
export function button<const Msg>({
  variant = 'secondary',
  size = 'medium',
  icon: shape,
  trailingIcon,
  iconOnly,
  ...props
}: ButtonProps<Msg>): View<Msg> {
  const { disabled, toggled, busy, label } = props;
  const { ink, iconInk, ...look } = LOOKS[disabled ? 'disabled' : toggled ? 'toggled' : variant];
  const { height, paddingX, gap, iconSize, font } = SIZES[size];
  const box = iconOnly ? { width: height } : { paddingX };
  const mark = { color: iconInk, size: iconSize };
  const flat = disabled && variant === 'ghost' && !toggled ? { background: undefined } : undefined;
  const stillToggled = disabled && toggled ? ({ border: 'disabled' } as const) : undefined;
  return pressable(
    { height, ...box, gap, justify: 'center', radius: 'control', ...look, ...flat, ...stillToggled, ...props },
    [
      busy ? spinningArc(mark) : shape && icon(mark, shape),
      !iconOnly && text({ font, color: ink, lines: 1 }, label),
      !iconOnly && trailingIcon && icon(mark, trailingIcon),
    ],
  );
}
