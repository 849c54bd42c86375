import type { Point, Rect } from '../../shared/geometry.ts';
import type { Caret, TextLine } from './text-line.ts';

/** A line of a document, in its place in a control's content. */
export interface Row extends Point {
  readonly line: TextLine;
  /** What to add to the line's offsets to get the document's. */
  readonly base: number;
  /** The next row goes on with the same line of the document. */
  readonly wraps: boolean;
}

/** How a control has laid its text out. */
export interface Rows {
  readonly lineHeight: number;
  readonly height: number;
  rowOf(caret: Caret): Row;
  /** The row at `y`, or the nearest. */
  rowAt(y: number): Row;
}

export function caretRect(rows: Rows, caret: Caret): Rect {
  const { line, base, x, y } = rows.rowOf(caret);
  return { x: x + line.xOf({ ...caret, offset: caret.offset - base }), y, width: 0, height: rows.lineHeight };
}

export function caretNear(rows: Rows, point: Point): Caret {
  const { line, base, x } = rows.rowAt(point.y);
  const caret = line.caretAt(point.x - x);
  return { ...caret, offset: base + caret.offset };
}
