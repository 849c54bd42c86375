import type { Point } from '../../../shared/geometry.ts';
import { graphemeStart } from '../../text/boundaries.ts';
import type { LineBox } from '../../text/draw-line.ts';
import type { TextHit } from '../../view/widget.ts';
import type { BlockLine } from './spans.ts';

export interface PlacedLine extends BlockLine {
  readonly box: LineBox;
}

/** What is at a point in a text of this length. Above it is its start, and below it or past an ellipsis its end. */
export function hitText(lines: readonly PlacedLine[], length: number, { x, y }: Point): TextHit {
  const placed = lines.find(({ box }) => y < box.y + box.height);
  if (y < 0) return { caret: 0, character: 0, isOver: false };
  if (!placed) return { caret: length, character: Math.max(0, length - 1), isOver: false };
  const { line, base, box } = placed;
  const along = x - box.x;
  const { offset } = line.caretAt(along);
  const before = Math.max(line.from, graphemeStart(line.paragraph.text, offset - 1));
  const isOnBefore = line.extentsOf(before, offset).some((each) => along >= each.x && along < each.x + each.width);
  return {
    caret: line.paragraph.isCut && line.isLast && offset === line.to ? length : base + offset,
    character: base + (isOnBefore || offset === line.to ? before : offset),
    isOver: along >= 0 && along < line.width,
  };
}
