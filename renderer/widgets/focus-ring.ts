import { inflate, type Rect } from '../../shared/geometry.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import type { Radius } from '../theme/theme.ts';
import type { Context } from '../view/widget.ts';

/** The one focus ring. Its outer edge lies `offset` outside the rectangle. */
export function focusRing(cx: Context<unknown>, rect: Rect, radius: Radius, offset: number): DrawCommand {
  return {
    type: 'rect',
    ...inflate(rect, offset),
    radius: Math.min(cx.radius(radius), rect.width / 2, rect.height / 2) + offset,
    stroke: 2,
    color: cx.color('focus'),
  };
}
