/** Inter, at a size in logical pixels. */
export interface Font {
  /** Its place in the type scale, which a theme can change. */
  readonly token?: FontToken;
  readonly size: number;
  readonly weight: number;
  readonly lineHeight: number;
  /** Gives all digits one width, so that numbers line up. */
  readonly tabular?: boolean;
  readonly italic?: boolean;
  /** The system's monospaced font, in place of Inter. */
  readonly mono?: boolean;
}

export type FontToken = 'title' | 'heading' | 'body' | 'label' | 'caption' | 'captionStrong';

/** The type scale. */
export const FONTS = {
  title: { token: 'title', size: 24, weight: 650, lineHeight: 32 },
  heading: { token: 'heading', size: 16, weight: 600, lineHeight: 24 },
  body: { token: 'body', size: 13, weight: 400, lineHeight: 20 },
  label: { token: 'label', size: 13, weight: 500, lineHeight: 20 },
  caption: { token: 'caption', size: 12, weight: 400, lineHeight: 16 },
  captionStrong: { token: 'captionStrong', size: 12, weight: 600, lineHeight: 16 },
} as const satisfies Record<FontToken, Font>;

const MONOSPACE = 'Menlo, Consolas, "Noto Sans Mono", "DejaVu Sans Mono", monospace';

const EMOJI = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"';

/** Half the difference between Inter's ascent and descent, in ems. */
const CENTER_TO_BASELINE = 0.364;

/** The baseline of a line that is centred in a box of this height. */
export function baselineIn(height: number, font: Font): number {
  return height / 2 + font.size * CENTER_TO_BASELINE;
}

export function cssFont(font: Font, families: string, scale = 1): string {
  return `${font.italic ? 'italic ' : ''}${font.weight} ${font.size * scale}px ${font.mono ? MONOSPACE : families}`;
}

/** The system's colour emoji at a font's size. They have no bold or italic. */
export function cssEmojiFont(font: Font, families: string, scale: number): string {
  return `${font.size * scale}px ${EMOJI}, ${families}`;
}
