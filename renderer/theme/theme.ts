import { type Appearance, windowBackground } from '../../shared/theme.ts';
import { HIGH_CONTRAST } from './high-contrast.ts';

/** `#rrggbb`, or `#rrggbbaa`. */
export type HexColor = `#${string}`;

const light = {
  background: windowBackground({ scheme: 'light', highContrast: false }),
  /** Toolbars, headers and other areas that sit behind the content. */
  surface: '#f8f8fa',
  /** Controls and dialogs. */
  raised: '#ffffff',
  hover: '#16182d0d',
  pressed: '#16182d1a',
  /** Lines between areas. */
  border: '#e2e3e8',
  /** Lines within an area, such as between rows. */
  rule: '#eeeff2',
  /** The outline of a control. */
  outline: '#d2d4db',
  text: '#1b1c21',
  muted: '#595c69',
  accent: '#4f56d9',
  accentHover: '#434ac4',
  accentText: '#454cc9',
  accentSoft: '#eceeff',
  onAccent: '#ffffff',
  selection: '#4f56d940',
  /** Behind what Find has found, and the text on it. */
  match: '#ffe87a',
  onMatch: '#1b1c21',
  currentMatch: '#ff9a3d',
  onCurrentMatch: '#1b1c21',
  focus: '#4f56d9',
  danger: '#c62a35',
  dangerSoft: '#fdecee',
  scrim: '#14151866',
  shadow: '#14151833',
  thumb: '#16182d47',
  thumbActive: '#16182d80',
} satisfies Record<string, HexColor>;

/** The name of a colour that changes with the theme. */
export type ColorToken = keyof typeof light;

export type Palette = Readonly<Record<ColorToken, HexColor>>;

const dark: Palette = {
  background: windowBackground({ scheme: 'dark', highContrast: false }),
  surface: '#1a1b1f',
  raised: '#222328',
  hover: '#ffffff0d',
  pressed: '#ffffff1a',
  border: '#2d2f36',
  rule: '#222329',
  outline: '#3b3d46',
  text: '#ecedf0',
  muted: '#a6a9b5',
  accent: '#5a61e0',
  // Darker than the accent, because a press lightens it and white text must still reach 4.5:1.
  accentHover: '#5057d4',
  accentText: '#a3a9ff',
  accentSoft: '#252850',
  onAccent: '#ffffff',
  selection: '#7d84ff59',
  match: '#66560f',
  onMatch: '#fffbe6',
  currentMatch: '#ffa94d',
  onCurrentMatch: '#1b1c21',
  focus: '#8d94ff',
  danger: '#ff8088',
  dangerSoft: '#3a1d21',
  scrim: '#00000099',
  shadow: '#00000080',
  thumb: '#ffffff40',
  thumbActive: '#ffffff80',
};

/** A token, or a colour that is the same in every theme. */
export type Color = ColorToken | HexColor;

/** The app's appearance, with the colours that follow from it. */
export interface Theme extends Appearance {
  readonly colors: Palette;
}

export function themeOf(appearance: Appearance): Theme {
  const palettes = appearance.highContrast ? HIGH_CONTRAST : { light, dark };
  return { ...appearance, colors: palettes[appearance.scheme] };
}

export function resolveColor(theme: Theme, color: Color): HexColor {
  return isHex(color) ? color : theme.colors[color];
}

function isHex(color: Color): color is HexColor {
  return color.startsWith('#');
}
