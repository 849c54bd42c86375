import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';

/** The messages in some props: what each `on…` function returns, and what each other `on…` prop is. */
type MessagesIn<Props> = {
  [Key in keyof Props & `on${Capitalize<string>}`]-?: Props[Key] extends infer Handler
    ? Handler extends (...args: never[]) => infer Msg
      ? Msg
      : Exclude<Handler, undefined>
    : never;
}[keyof Props & `on${Capitalize<string>}`];

type Named = { readonly id?: string; readonly key?: string };

/**
 * Makes the builder function of a widget. Give its handlers names such as `onChange` and the message type `unknown`:
 * the view then has the type of the messages that its caller passes.
 */
export function defineWidget<Props extends object, State = undefined>(
  widget: Widget<Props, State>,
): <const Given extends Props & Named>(
  props: Given & Record<Exclude<keyof Given, keyof Props | keyof Named>, never>,
) => View<NoInfer<MessagesIn<Given>>> {
  return (props) => viewOf<Props, State>(widget, props);
}
