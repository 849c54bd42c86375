import type { Layout } from '../../layout/layout-style.ts';
import type { Context } from '../../view/widget.ts';

/** The layout of a widget that makes an entrance. `left` is how much of the way is left: 1 when it appears, and soon 0. */
export function entering(cx: Context<unknown>, layoutAt: (left: number) => Layout): Layout {
  const left = cx.transition('entrance', 0, { from: 1 });
  return { ...layoutAt(left), opacity: 1 - left };
}
