import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';

/** An `on…` prop that is a message, or a function that makes one, for a caller whose messages are `Msg`. */
type Sending<Handler, Msg> = unknown extends Handler
  ? Msg
  : Handler extends (...args: infer Args) => unknown
    ? (...args: Args) => Msg
    : Handler;

type CallerProps<Props, Msg> = {
  [Key in keyof Props]: Key extends `on${Capitalize<string>}` ? Sending<Props[Key], Msg> : Props[Key];
} & { readonly id?: string; readonly key?: string };

/**
 * Makes the builder function of a widget. Give its handlers names such as `onChange` and the message type `unknown`:
 * the view then has the type of the messages that its caller passes.
 */
export function defineWidget<Props extends object, State = undefined>(
  widget: Widget<Props, State>,
): <const Msg = never>(props: CallerProps<Props, Msg>) => View<NoInfer<Msg>> {
  // The caller's props are the widget's, with a narrower type for each message.
  return (props) => viewOf(widget, props as Props);
}
