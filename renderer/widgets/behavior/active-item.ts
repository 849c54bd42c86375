import type { DrawCommand } from '../../paint/draw-command.ts';
import type { Color } from '../../theme/theme.ts';
import type { PaintContext } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';

/** The ground of the active item of an open list or menu. In high contrast a tint is not enough, so it has a ring. */
export function paintActiveItem(cx: PaintContext<unknown>, background: Color = 'accentSoft'): DrawCommand[] {
  return [
    ...decorate({ background, radius: 'small' }, cx),
    ...(cx.theme.highContrast ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'small', 0)] : []),
  ];
}
