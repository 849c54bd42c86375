import type { TextRange } from '../../../shared/input.ts';
import { type Direction, directionOf } from '../../text/direction.ts';
import type { Font } from '../../text/font.ts';
import { Paragraph, type Stretch } from '../../text/paragraph.ts';
import type { TextLine } from '../../text/text-line.ts';
import type { TextSystem } from '../../text/text-system.ts';
import type { Color } from '../../theme/theme.ts';

/** A part of a text with a style of its own. With `onPress` it is a link. */
export interface Span<Msg = never> extends Partial<Pick<Font, 'weight' | 'italic' | 'mono' | 'tabular'>> {
  readonly text: string;
  readonly color?: Color;
  readonly background?: Color;
  readonly underline?: boolean;
  readonly strikethrough?: boolean;
  readonly onPress?: Msg;
  /** Of a link. */
  readonly id?: string;
}

export type TextContent<Msg = never> = string | readonly (string | Span<Msg>)[];

/** A span, with its range in the whole text and its font. */
export type PlacedSpan = Span<unknown> & TextRange & Stretch;

/** A line of a text, and what to add to its offsets to get the text's. */
export interface BlockLine {
  readonly line: TextLine;
  readonly base: number;
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

export function plainText(content: TextContent<unknown>): string {
  return typeof content === 'string'
    ? content
    : content.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}

/** There is always at least one. */
export function placeSpans(content: TextContent<unknown>, font: Font): [PlacedSpan, ...PlacedSpan[]] {
  if (typeof content === 'string') return [{ text: content, font, from: 0, to: content.length }];
  let end = 0;
  const place = (each: string | Span<unknown> = ''): PlacedSpan => {
    if (typeof each === 'string') return { text: each, font, from: end, to: (end += each.length) };
    const { weight = font.weight, italic = font.italic, mono = font.mono, tabular = font.tabular } = each;
    return { ...each, font: { ...font, weight, italic, mono, tabular }, from: end, to: (end += each.text.length) };
  };
  const [first, ...rest] = content;
  return [place(first), ...rest.map(place)];
}

/** Breaks a text into at most `maxLines` lines. Each paragraph takes the direction of its first letter, or else `direction`. */
export function wrapSpans(
  system: TextSystem,
  text: string,
  [first, ...rest]: readonly [PlacedSpan, ...PlacedSpan[]],
  { maxWidth, maxLines = Infinity, direction }: { maxWidth: number; maxLines?: number; direction: Direction },
): BlockLine[] {
  const lines: BlockLine[] = [];
  let base = 0;
  for (;;) {
    LINE_BREAK.lastIndex = base;
    const found = LINE_BREAK.exec(text);
    const index = found?.index ?? text.length;
    const part = text.slice(base, index);
    const shifted = ({ to, font }: Stretch): Stretch => ({ to: to - base, font });
    const paragraph = new Paragraph(system, part, [shifted(first), ...rest.map(shifted)], directionOf(part, direction));
    for (const line of paragraph.wrap(maxWidth, Math.max(1, maxLines - lines.length), found !== null))
      lines.push({ line, base });
    if (!found || lines.length >= maxLines) return lines;
    base = index + found[0].length;
  }
}
