import type { Child, MessageOf, View } from '../../view/view.ts';
import { modal, type ModalProps, type ModalShape } from './modal.ts';

export interface SheetProps<Msg, Action = never> extends ModalProps<Msg, Action> {
  /** The default is `end`, which is the right in a left-to-right layout. */
  readonly side?: 'start' | 'end' | 'bottom';
  /** Its width at a side, by default 380, or its height at the bottom, by default that of its content. */
  readonly size?: number;
}

/** A sheet floats this far from its edges, and leaves this much of the window in view. */
const MARGIN = 8;
const UNCOVERED = 40;

function shapeOf(side: 'start' | 'end' | 'bottom', size: number | undefined): ModalShape {
  const isBottom = side === 'bottom';
  return {
    radius: 'dialog',
    fills: !isBottom || size !== undefined,
    panel: isBottom ? { height: size } : { width: size ?? 380 },
    around(left) {
      const [near, far] = [MARGIN * (1 - left), UNCOVERED + MARGIN * left];
      if (isBottom) return { justify: 'end', padding: MARGIN, paddingTop: far, paddingBottom: near };
      const [paddingLeft, paddingRight] = side === 'start' ? [near, far] : [far, near];
      return { direction: 'row', justify: side, padding: MARGIN, paddingLeft, paddingRight };
    },
  };
}

/** A modal panel along one edge of the window. It behaves as a `dialog` does, and has a close button by default. */
export function sheet<const Msg = never, C extends Child<unknown> = never, A extends Child<unknown> = never>(
  { side = 'end', size, closeButton = true, ...props }: SheetProps<Msg, A>,
  children: readonly C[],
): View<NoInfer<Msg | MessageOf<C> | MessageOf<A>>> {
  return modal({ ...props, closeButton, children, shape: shapeOf(side, size) });
}
