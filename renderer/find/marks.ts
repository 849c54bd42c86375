import { inflate, overlaps, type Rect } from '../../shared/geometry.ts';
import type { TextRange } from '../../shared/input.ts';
import type { DrawCommand, TextCommand } from '../paint/draw-command.ts';
import { directionOf } from '../text/direction.ts';
import type { LineBox } from '../text/draw-line.ts';
import { Paragraph } from '../text/paragraph.ts';
import { TextLine } from '../text/text-line.ts';
import type { HexColor } from '../theme/theme.ts';
import type { Context } from '../view/widget.ts';
import type { FindPosition, Found } from './findable.ts';

/** A match to highlight. */
export interface Mark extends TextRange {
  readonly isCurrent: boolean;
}

/** As tall as the tallest letters need, in ems. */
const MARK_HEIGHT = 1.4;

/** The matches in one text of an item. */
export function marksIn(text: string, found: Found | undefined, { index, part }: FindPosition = { index: 0 }): Mark[] {
  if (!found) return [];
  const { query, current } = found;
  const from = current?.index === index && (current.part ?? 0) === (part ?? 0) ? current.from : undefined;
  return query.rangesIn(text).map((range) => ({ ...range, isCurrent: range.from === from }));
}

/** Where a range is drawn on a line. The ellipsis of a line that is cut stands for all the rest. */
export function shownRects(line: TextLine, { from, to }: TextRange, box: LineBox): Rect[] {
  const kept = line.paragraph.isCut && line.isLast ? line.to - 1 : Infinity;
  return line.extentsOf(Math.min(from, kept), to).map(({ x, width }) => ({ ...box, x: box.x + x, width }));
}

/** Highlights, to go over a line that has been drawn. They draw its letters again, since no ground suits every colour. */
export function paintMarks(
  line: TextLine,
  box: LineBox,
  marks: readonly Mark[],
  drawn: readonly DrawCommand[],
  cx: Context<unknown>,
): DrawCommand[] {
  const height = Math.min(box.height, Math.round(line.paragraph.stretches[0].font.size * MARK_HEIGHT));
  const band = { x: box.x, y: box.y + (box.height - height) / 2, height };
  // Of the matches that an ellipsis hides, one is enough, and the current one goes on top.
  const hidden = line.paragraph.isCut ? marks.findIndex(({ from }) => from >= line.to) : -1;
  const shown = marks.filter(({ isCurrent }, index) => !isCurrent && (hidden < 0 || index <= hidden));
  return [...shown, ...marks.filter(({ isCurrent }) => isCurrent)].flatMap((mark) =>
    shownRects(line, mark, band).flatMap((rect): DrawCommand[] => [
      { type: 'rect', ...rect, radius: 2, color: cx.color(mark.isCurrent ? 'currentMatch' : 'match') },
      lettersIn(rect, drawn, cx.color(mark.isCurrent ? 'onCurrentMatch' : 'onMatch')),
    ]),
  );
}

/** The part of a drawn line that is within a rectangle, in one colour. */
export function lettersIn(rect: Rect, drawn: readonly DrawCommand[], color: HexColor): DrawCommand {
  const commands = drawn.flatMap((each) => (each.type === 'text' && overlaps(each, rect) ? { ...each, color } : []));
  return { type: 'clip', ...rect, commands };
}

/** The line that a text command draws, and where. `whole` is the text before it was cut to fit. */
function lineOf(command: TextCommand, whole: string, cx: Context<unknown>): [TextLine, LineBox] {
  const { font, align = 'start', x, y, width, height } = command;
  // A canvas draws these as spaces.
  const text = command.text.replaceAll(/[\t\n\r\f]/g, ' ');
  const direction = command.direction ?? directionOf(text, 'ltr');
  const paragraph = new Paragraph(cx.text, text, [{ to: text.length, font }], direction, command.text !== whole);
  const line = new TextLine(paragraph, 0, text.length);
  return [line, { x: x + (width - line.width) * { start: 0, center: 0.5, end: 1 }[align], y, height }];
}

/**
 * A text command, followed by the highlights of what Find has found in it.
 * `text` is the whole text, of which the command may hold what `cx.text.fit` left.
 */
export function withMatches(
  command: TextCommand,
  at: FindPosition & { readonly text: string },
  found: Found | undefined,
  cx: Context<unknown>,
): DrawCommand[] {
  const marks = marksIn(at.text, found, at);
  if (marks.length === 0) return [command];
  const [line, box] = lineOf(command, at.text, cx);
  const rect = { ...box, width: line.width };
  // A mirrored widget moves the line to its other side, and leaves the order of its letters alone.
  const commands = paintMarks(line, box, marks, [{ ...command, ...rect, align: 'start' }], cx);
  return [command, { type: 'clip', ...inflate(rect, 1), physical: true, commands }];
}
