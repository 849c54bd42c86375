import { parseColor } from './color.ts';
import type { HexColor, Palette } from './palette.ts';

/** The few colours that a system forces on every app, by their names in CSS. All are opaque. */
export type ForcedColors = Readonly<
  Record<'Canvas' | 'CanvasText' | 'LinkText' | 'Highlight' | 'HighlightText' | 'Mark' | 'MarkText', HexColor>
>;

/** Whether the user's background is a dark one. */
export function isDark({ Canvas }: ForcedColors): boolean {
  const [red, green, blue] = parseColor(Canvas);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 0.5;
}

/** Every token from the user's own colours. Only a chart's series, which must differ, come from `base`. */
export function forcedPalette(colors: ForcedColors, base: Palette): Palette {
  const { Canvas: ground, CanvasText: ink, LinkText: link, Highlight: fill, HighlightText: onFill } = colors;
  return {
    ...base,
    ...every(
      ground,
      'background',
      'surface',
      'raised',
      'dangerSoft',
      'successSoft',
      'warningSoft',
      'onDanger',
      'onInverse',
    ),
    ...every(
      ink,
      'text',
      'muted',
      'border',
      'outline',
      'mark',
      'danger',
      'dangerFill',
      'dangerHover',
      'success',
      'warning',
      'inverse',
      'thumbActive',
    ),
    ...every(fill, 'accent', 'accentHover', 'focus', 'currentMatch'),
    ...every(onFill, 'onAccent', 'onCurrentMatch'),
    // Ordinary text is drawn over these, so they only tint.
    ...every(`${fill}4d`, 'accentSoft', 'selection'),
    hover: `${ink}1a`,
    pressed: `${ink}1a`,
    ...every(`${ink}80`, 'rule', 'disabled'),
    thumb: `${ink}b3`,
    scrim: `${ground}b3`,
    accentText: link,
    match: colors.Mark,
    onMatch: colors.MarkText,
  };
}

function every<const Token extends keyof Palette>(color: HexColor, ...tokens: Token[]): Record<Token, HexColor> {
  return Object.fromEntries(tokens.map((token) => [token, color])) as Record<Token, HexColor>;
}
