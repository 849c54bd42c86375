import { FONTS } from '../text/font.ts';
import type { Color } from '../theme/theme.ts';
import type { View } from '../view/view.ts';
import { icon, type IconShape } from './icon.ts';
import { pressable, type PressProps } from './pressable.ts';
import { text } from './text.ts';

export interface ButtonProps<Msg> extends PressProps<Msg> {
  /** The default is `secondary`. */
  readonly variant?: 'primary' | 'secondary' | 'ghost';
  readonly icon?: IconShape;
  /** After the label, such as the chevron of a menu. */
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

const LOOKS: Readonly<Record<NonNullable<ButtonProps<never>['variant']> | 'disabled', Look>> = {
  primary: { background: 'accent', hoverTint: 'accentHover', ink: 'onAccent', iconInk: 'onAccent' },
  secondary: { background: 'raised', border: 'outline', ink: 'text', iconInk: 'muted' },
  ghost: { ink: 'text', iconInk: 'muted' },
  disabled: { background: 'hover', ink: 'muted', iconInk: 'muted' },
};

const HEIGHT = 32;

/** A button with a label, an icon or both. */
export function button<const Msg>({
  variant = 'secondary',
  icon: shape,
  iconOnly,
  trailingIcon,
  ...props
}: ButtonProps<Msg>): View<Msg> {
  const { ink, iconInk, ...look } = LOOKS[props.disabled ? 'disabled' : variant];
  const size = iconOnly ? { width: HEIGHT } : { paddingX: 12 };
  return pressable({ height: HEIGHT, ...size, gap: 7, justify: 'center', radius: 7, ...look, ...props }, [
    shape && icon({ color: iconInk }, shape),
    !iconOnly && text({ font: FONTS.label, color: ink, lines: 1 }, props.label),
    !iconOnly && trailingIcon && icon({ color: iconInk, size: 14 }, trailingIcon),
  ]);
}
