import type { Appearance } from '../../shared/theme.ts';
import { type Font, FONTS, type FontToken } from '../text/font.ts';
import { type ForcedColors, forcedPalette, isDark } from './forced-colors.ts';
import { HIGH_CONTRAST } from './high-contrast.ts';
import { type Color, type HexColor, type Palette, PALETTES } from './palette.ts';
import { STRINGS, type Strings } from './strings.ts';
import { RADII, type Radius, type Space, SPACES } from './tokens.ts';

export type { Color, ColorToken, HexColor, Palette } from './palette.ts';
export type { Radius, Space } from './tokens.ts';

type TypeStyle = Partial<Pick<Font, 'size' | 'weight' | 'lineHeight'>>;

/** The tokens that an app replaces. Its colours give way to high contrast, which the user has asked for. */
export interface ThemeOverrides {
  readonly colors?: Partial<Palette>;
  readonly fonts?: Readonly<Partial<Record<FontToken, TypeStyle>>>;
  readonly radii?: Readonly<Partial<typeof RADII>>;
  readonly spaces?: Readonly<Partial<typeof SPACES>>;
  /** How long a transition takes, in milliseconds. */
  readonly motion?: number;
  readonly strings?: Partial<Strings>;
}

/** The app's appearance, with the tokens that follow from it. */
export interface Theme extends Appearance {
  readonly colors: Palette;
  /** Only what the app has replaced. */
  readonly fonts: NonNullable<ThemeOverrides['fonts']>;
  readonly radii: Readonly<typeof RADII>;
  readonly spaces: Readonly<typeof SPACES>;
  readonly motion: number;
  readonly strings: Strings;
}

const MOTION_MS = 140;

export function themeOf(appearance: Appearance, overrides: ThemeOverrides = {}, forced?: ForcedColors): Theme {
  const scheme = forced ? (isDark(forced) ? 'dark' : 'light') : appearance.scheme;
  const highContrast = appearance.highContrast || forced !== undefined;
  const colors = highContrast ? HIGH_CONTRAST[scheme] : merged(PALETTES[scheme], overrides.colors);
  return {
    ...appearance,
    scheme,
    highContrast,
    colors: forced ? forcedPalette(forced, colors) : colors,
    fonts: overrides.fonts ?? {},
    radii: merged(RADII, overrides.radii),
    spaces: merged(SPACES, overrides.spaces),
    motion: overrides.motion ?? MOTION_MS,
    strings: merged(STRINGS, overrides.strings),
  };
}

/** An override that is undefined leaves the token as it is. */
function merged<Tokens extends object>(tokens: Tokens, overrides: Partial<Tokens> = {}): Tokens {
  return { ...tokens, ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) };
}

export function resolveColor(theme: Theme, color: Color): HexColor {
  const resolved: HexColor | undefined = isHex(color) ? color : theme.colors[color];
  if (resolved) return resolved;
  throw new RangeError(
    `There is no colour "${color}". Use #rrggbb, or one of ${Object.keys(theme.colors).join(', ')}.`,
  );
}

/** A canvas shrinks a radius that is too large for its rectangle. */
export function resolveRadius(theme: Theme, radius: Radius = 0): number {
  return typeof radius === 'number' ? radius : radius === 'full' ? 9999 : theme.radii[radius];
}

export function resolveSpace(theme: Theme, space: Space | undefined): number | undefined {
  return typeof space === 'string' ? theme.spaces[space] : space;
}

/** A font of the type scale, or one made from it, with the app's changes to whatever it has not changed itself. */
export function resolveFont(theme: Theme, font: Font): Font {
  const { token } = font;
  const style = token && theme.fonts[token];
  if (!token || !style) return font;
  const pick = (key: keyof TypeStyle): number =>
    (font[key] === FONTS[token][key] ? style[key] : undefined) ?? font[key];
  return { ...font, token: undefined, size: pick('size'), weight: pick('weight'), lineHeight: pick('lineHeight') };
}

function isHex(color: Color): color is HexColor {
  return color.startsWith('#');
}
