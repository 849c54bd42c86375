import type { Child, MessageOf, View } from '../../view/view.ts';
import { modal, type ModalProps, type ModalShape } from './modal.ts';

export interface DialogProps<Msg, Action = never> extends ModalProps<Msg, Action> {
  /** Marks a dialog that interrupts with something urgent. */
  readonly alert?: boolean;
  /** The default is 420. */
  readonly width?: number;
}

const MARGIN = 16;
const RISE = 10;

const around: ModalShape['around'] = (left) => ({
  align: 'center',
  justify: 'center',
  paddingX: MARGIN,
  paddingTop: MARGIN + left * RISE,
  paddingBottom: MARGIN - left * RISE,
});

/** A modal dialog over the whole window, wherever it stands in the view. It takes the focus, and gives it back. */
export function dialog<const Msg = never, C extends Child<unknown> = never, A extends Child<unknown> = never>(
  { width = 420, ...props }: DialogProps<Msg, A>,
  children: readonly C[],
): View<NoInfer<Msg | MessageOf<C> | MessageOf<A>>> {
  return modal({ ...props, children, shape: { radius: 'dialog', panel: { width: '100%', maxWidth: width }, around } });
}
