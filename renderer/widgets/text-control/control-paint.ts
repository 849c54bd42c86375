import type { Rect } from '../../../shared/geometry.ts';
import type { TextRange } from '../../../shared/input.ts';
import { type Mark, paintMarks } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { drawLine, drawRange, type LineBox } from '../../text/draw-line.ts';
import type { TextLine } from '../../text/text-line.ts';
import type { Color } from '../../theme/theme.ts';
import type { Context } from '../../view/widget.ts';
import { disabledLine } from '../controls/control.ts';
import { focusRing } from '../focus-ring.ts';
import type { TextControlProps } from './control.ts';

/** How a line of a control looks. Ranges are in the line's own offsets, and may reach past it. */
export interface LineLook {
  readonly color: Color;
  readonly selection?: TextRange;
  /** The selection takes in the line break at its end. */
  readonly selectsBreak?: boolean;
  readonly composition?: TextRange;
  readonly marks?: readonly Mark[];
}

const BREAK_WIDTH = 5;

/** A control's background and outline. */
export function paintFrame(
  { disabled, readOnly, invalid }: TextControlProps,
  rect: Rect,
  cx: Context<unknown>,
): DrawCommand[] {
  const shape = { type: 'rect', radius: cx.radius('control'), ...rect } as const;
  const outline = disabled ? disabledLine(cx) : invalid ? 'danger' : 'outline';
  // In high contrast, `danger` is too near to `outline` to mark a control by itself.
  const stroke = invalid && cx.theme.highContrast ? 2 : cx.hairline;
  return [
    { color: cx.color(disabled || readOnly ? 'surface' : 'raised'), ...shape },
    cx.focused
      ? { ...focusRing(cx, rect, 'control', 0), ...(invalid && { color: cx.color('danger') }) }
      : { stroke, color: cx.color(outline), ...shape },
  ];
}

export function paintLine(line: TextLine, box: LineBox, look: LineLook, cx: Context<unknown>): DrawCommand[] {
  const { color, selection, selectsBreak, composition, marks } = look;
  const commands: DrawCommand[] = selection
    ? drawRange(line, selection.from, selection.to, box, cx.color('selection'))
    : [];
  if (selectsBreak) {
    const x = line.direction === 'rtl' ? box.x - BREAK_WIDTH : box.x + line.width;
    commands.push({ type: 'rect', ...box, x, width: BREAK_WIDTH, color: cx.color('selection') });
  }
  commands.push(...drawLine(line, box, cx.color(color)));
  // What the user has selected must not be hidden by a match.
  const beside = marks?.filter(
    ({ from, to }) => !selection || Math.max(from, selection.from) >= Math.min(to, selection.to),
  );
  if (beside) commands.push(...paintMarks(line, box, beside, commands, cx));
  if (composition) {
    const under = { ...box, y: box.y + box.height - 2, height: cx.hairline };
    commands.push(...drawRange(line, composition.from, composition.to, under, cx.color('text')));
  }
  return commands;
}

/** `rect` is the place between two characters, as tall as the line. */
export function paintCaret({ x, y, height }: Rect, cx: Context<unknown>): DrawCommand {
  return {
    type: 'rect',
    x: x - cx.hairline / 2,
    y: y + 2,
    width: cx.hairline,
    height: height - 4,
    color: cx.color('text'),
  };
}
