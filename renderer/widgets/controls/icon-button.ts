import { semantic, type View } from '../../view/view.ts';
import { button, type ButtonProps } from '../button.ts';
import type { IconShape } from '../icon.ts';

export interface IconButtonProps<Msg> extends Omit<ButtonProps<Msg>, 'iconOnly' | 'trailingIcon'> {
  readonly icon: IconShape;
}

/** A square button, `ghost` by default. Its label names it, and is no part of the window's text. */
export function iconButton<const Msg>({ variant = 'ghost', ...props }: IconButtonProps<Msg>): View<Msg> {
  return semantic({ label: props.label, text: '' }, button({ ...props, variant, iconOnly: true }));
}
