import type { DrawCommand, RectCommand, TextCommand } from '../paint/draw-command.ts';
import type { HexColor } from '../theme/theme.ts';
import type { TextLine, TextRun } from './text-line.ts';

/** Where a line is drawn: its left end, and the band that it is centred in. */
export interface LineBox {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** A run's text. Spaces and tabs draw nothing. */
export function drawRun(run: TextRun, { x, y, height }: LineBox, color: HexColor): TextCommand[] {
  const { text, font, direction, width } = run;
  return /^[ \t]*$/.test(text) ? [] : [{ type: 'text', text, font, color, direction, x: x + run.x, y, width, height }];
}

export function drawLine(line: TextLine, box: LineBox, color: HexColor): DrawCommand[] {
  return line.runs.flatMap((run) => drawRun(run, box, color));
}

/** Bands over a range of a line, as for a selection or an underline. */
export function drawRange(line: TextLine, from: number, to: number, box: LineBox, color: HexColor): RectCommand[] {
  return line.extentsOf(from, to).map(({ x, width }) => ({ type: 'rect', ...box, x: box.x + x, width, color }));
}
