import { inflate, type Rect } from '../../shared/geometry.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import type { Context } from '../view/widget.ts';

/** The one focus ring. Its outer edge lies `offset` outside the rectangle. */
export function focusRing(cx: Context<unknown>, rect: Rect, radius: number, offset: number): DrawCommand {
  return { type: 'rect', ...inflate(rect, offset), radius: radius + offset, stroke: 2, color: cx.color('focus') };
}
