import type { View } from '../../view/view.ts';
import type { WidgetEvent } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';
import { icon, type IconShape } from '../icon.ts';
import { pressable, type PressProps } from '../pressable.ts';
import type { TextControlProps } from '../text-control/control.ts';
import { textField, type TextFieldProps } from '../text-control/text-field.ts';

/** What the fields that are built on a text field accept. */
export type FieldProps = Omit<TextControlProps, 'maxLength'>;

/** The id belongs to the text field inside, where focusing and relations must find it, so the frame knows it as `name`. */
export type Framed<Props extends ViewProps> = Omit<Props, 'id'> & { readonly name: Props['id'] };

/** The side of a button that lies over a field, and its distance from the field's edge. */
export const FIELD_BUTTON = 24;
export const FIELD_BUTTON_INSET = 4;

export function framed<Props extends ViewProps>({ id, ...props }: Props): Framed<Props> {
  return { ...props, name: id, key: props.key ?? id };
}

/** The text field that fills a frame. */
export function innerField(
  props: Framed<FieldProps>,
  own: Pick<TextFieldProps<unknown>, 'value' | 'onChange'> & Partial<TextFieldProps<unknown>>,
): View<unknown> {
  const { name, label, description, placeholder, font, disabled, readOnly, invalid, required, autofocus } = props;
  const states = { disabled, readOnly, invalid, required, autofocus };
  const size = props.height === undefined ? {} : ({ height: 'auto', grow: 1 } as const);
  return textField({ id: name, key: 'field', label, description, placeholder, font, ...states, ...size, ...own });
}

/** Holds a field's buttons at its end. */
export const FIELD_END = { top: 0, bottom: 0, right: FIELD_BUTTON_INSET, align: 'center' } as const;

export function fieldButton(props: PressProps<unknown>, shape: IconShape): View<unknown> {
  const look = {
    width: FIELD_BUTTON,
    height: FIELD_BUTTON,
    justify: 'center',
    radius: 'small',
    ringOffset: 0,
  } as const;
  return pressable({ ...look, ...props }, [icon({ color: props.disabled ? 'disabled' : 'muted' }, shape)]);
}

/** A key as a shortcut is written, such as `Alt+ArrowDown`. Empty for any other event, and with Ctrl or Cmd. */
export function keyName(event: WidgetEvent): string {
  if (event.type !== 'key' || event.ctrl || event.meta) return '';
  return `${event.alt ? 'Alt+' : ''}${event.shift ? 'Shift+' : ''}${event.key}`;
}
