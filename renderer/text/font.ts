/** Inter, at a size in logical pixels. */
export interface Font {
  readonly size: number;
  readonly weight: number;
  readonly lineHeight: number;
  /** Gives all digits one width, so that numbers line up. */
  readonly tabular?: boolean;
  readonly italic?: boolean;
  /** The system's monospaced font, in place of Inter. */
  readonly mono?: boolean;
}

/** The type scale. */
export const FONTS = {
  title: { size: 24, weight: 650, lineHeight: 32 },
  heading: { size: 16, weight: 600, lineHeight: 24 },
  body: { size: 13, weight: 400, lineHeight: 20 },
  label: { size: 13, weight: 500, lineHeight: 20 },
  caption: { size: 12, weight: 400, lineHeight: 16 },
  captionStrong: { size: 12, weight: 600, lineHeight: 16 },
} as const satisfies Record<string, Font>;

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
