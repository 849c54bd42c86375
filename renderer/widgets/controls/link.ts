import type { NodeSpec } from '../../../shared/semantics.ts';
import { type Font, FONTS } from '../../text/font.ts';
import { semantic, type View } from '../../view/view.ts';
import { icon, type IconShape } from '../icon.ts';
import { pressable, type PressProps } from '../pressable.ts';
import { text } from '../text.ts';
import { hug } from './hug.ts';

export interface LinkProps<Msg> extends Omit<PressProps<Msg>, 'busy' | 'toggled' | 'pointerOnly' | 'shortcut'> {
  readonly font?: Font;
  /** After the label, such as the mark of a link that leaves the app. */
  readonly trailingIcon?: IconShape;
  /** It leads to where the user is already. */
  readonly current?: NodeSpec['current'];
}

/** A link that stands by itself, on one line. Within a sentence, use a span of `text`. */
export function link<const Msg>({ font = FONTS.body, trailingIcon, current, ...props }: LinkProps<Msg>): View<Msg> {
  const { id, label, description, onPress, disabled, autofocus } = props;
  const color = disabled ? 'disabled' : current ? 'text' : 'accentText';
  const look = { minHeight: 24, shrink: 1, gap: 'xs', radius: 'small', ringOffset: 5 } as const;
  const view = pressable<Msg>({ ...look, role: 'link', id, label, description, onPress, disabled, autofocus }, [
    text({ font, color, lines: 1 }, [{ text: label, underline: !current }]),
    trailingIcon && icon({ color, size: 14 }, trailingIcon),
  ]);
  return hug(props, semantic({ current }, view));
}
