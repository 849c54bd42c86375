import { windowBackground } from '../../shared/theme.ts';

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
  /** The text and icons of a disabled control, which WCAG exempts from its contrast. */
  disabled: '#9497a4',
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
  /** The fill of a destructive button, the same under the pointer, and what is on it. */
  dangerFill: '#c62a35',
  dangerHover: '#ad222c',
  onDanger: '#ffffff',
  success: '#17703f',
  successSoft: '#e5f6ec',
  warning: '#8a5300',
  warningSoft: '#fff3dc',
  /** The outline of a control that nothing else marks out, such as a checkbox, at 3:1. */
  mark: '#858896',
  /** A tooltip, and what is on it. */
  inverse: '#24252b',
  onInverse: '#ffffff',
  /** The series of a chart, each at 3:1 on the background. */
  series1: '#4f56d9',
  series2: '#0e8a7d',
  series3: '#c2620a',
  series4: '#c2357f',
  series5: '#1f7fc4',
  series6: '#7a7d8a',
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
  disabled: '#70737f',
  accent: '#5a61e0',
  // Darker than the accent, because a press lightens it and white text must still reach 4.5:1.
  accentHover: '#5057d4',
  accentText: '#a3a9ff',
  accentSoft: '#252850',
  onAccent: '#ffffff',
  selection: '#7d84ff4d',
  match: '#66560f',
  onMatch: '#fffbe6',
  currentMatch: '#ffa94d',
  onCurrentMatch: '#1b1c21',
  focus: '#8d94ff',
  danger: '#ff8088',
  dangerSoft: '#3a1d21',
  dangerFill: '#c9303b',
  dangerHover: '#b32732',
  onDanger: '#ffffff',
  success: '#5fd08f',
  successSoft: '#16301f',
  warning: '#f2b84b',
  warningSoft: '#352810',
  mark: '#7c7f8c',
  inverse: '#3a3c45',
  onInverse: '#ffffff',
  series1: '#8d94ff',
  series2: '#3cc9b8',
  series3: '#f2a04b',
  series4: '#f07ab8',
  series5: '#5db4f2',
  series6: '#a6a9b5',
  scrim: '#00000099',
  shadow: '#00000080',
  thumb: '#ffffff40',
  thumbActive: '#ffffff80',
};

/** A token, or a colour that is the same in every theme. */
export type Color = ColorToken | HexColor;

export const PALETTES: Readonly<Record<'light' | 'dark', Palette>> = { light, dark };
