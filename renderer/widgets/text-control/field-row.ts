import { clamp, type Rect } from '../../../shared/geometry.ts';
import { graphemeBoundaries } from '../../text/boundaries.ts';
import { type Direction, directionOf } from '../../text/direction.ts';
import type { Font } from '../../text/font.ts';
import { partAround, WHOLE_LENGTH } from '../../text/line-part.ts';
import { Paragraph } from '../../text/paragraph.ts';
import type { Row, Rows } from '../../text/rows.ts';
import type { TextDocument } from '../../text/text-document.ts';
import { type Caret, TextLine } from '../../text/text-line.ts';
import type { TextSystem } from '../../text/text-system.ts';

/** How far a field has scrolled: in pixels, past the offset at which its row starts. */
export interface FieldScroll {
  readonly base: number;
  readonly scroll: number;
}

export type FieldRow = Rows & Row & FieldScroll;

export interface FieldStyle {
  readonly system: TextSystem;
  readonly font: Font;
  readonly box: Rect;
  /** Of a text without letters. */
  readonly direction: Direction;
}

const masks = new WeakMap<TextDocument, string>();

/** A dot for each grapheme. Invisible characters, which join the dot, keep every offset the same as in the text. */
export function maskOf(doc: TextDocument): string {
  const mask =
    masks.get(doc) ??
    graphemeBoundaries(doc.toString())
      .map((end, index, all) => (index > 0 ? '•'.padEnd(end - (all[index - 1] ?? 0), '\u200c') : ''))
      .join('');
  masks.set(doc, mask);
  return mask;
}

/**
 * A field's one row, which holds the part of its text that is around `caret`. From `last` it scrolls by as little as shows
 * the caret and leaves no gap after the text. Without `last`, it shows some of what follows the caret too.
 */
export function fieldRow(text: string, caret: Caret, last: FieldScroll | undefined, style: FieldStyle): FieldRow {
  const { system, font, box } = style;
  const direction = directionOf(text, style.direction);
  const lineOf = (from: number, to: number): TextLine =>
    new TextLine(new Paragraph(system, text.slice(from, to), [{ to: to - from, font }], direction), 0, to - from);
  const { from: base, to: end } = partAround(text, caret.offset);
  const line = lineOf(base, end);

  const along = line.xOf({ ...caret, offset: caret.offset - base });
  const reach = direction === 'rtl' ? line.width - along : along;
  // What is in view stays where it is when the row takes in more text or lets some go.
  const kept = ({ base: before, scroll }: FieldScroll): number => {
    const [from, to] = [Math.min(base, before), Math.min(Math.max(base, before), text.length)];
    if (from >= to) return scroll;
    return scroll + Math.sign(before - base) * (to - from > WHOLE_LENGTH ? Infinity : lineOf(from, to).width);
  };
  const showing = last ? clamp(kept(last), reach - box.width, reach) : reach - box.width * 0.8;
  const scroll = Math.round(clamp(showing, 0, line.width - box.width));
  const x = direction === 'rtl' ? box.x + box.width - line.width + scroll : box.x - scroll;
  const row = { line, base, x, y: (box.height - font.lineHeight) / 2, wraps: end < text.length };
  return { scroll, lineHeight: font.lineHeight, height: box.height, rowOf: () => row, rowAt: () => row, ...row };
}
