import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';

type HandlerName = `on${Capitalize<string>}`;

/** An `on…` prop that is a message, or a function that makes one, for a caller whose messages are `Msg`. */
type Sending<Handler, Msg> = unknown extends Handler
  ? Msg
  : Handler extends (...args: infer Args) => unknown
    ? (...args: Args) => Msg
    : Handler;

type CallerProps<Props, Msg> = {
  [Key in keyof Props]: Key extends HandlerName ? Sending<Props[Key], Msg> : Props[Key];
} & { readonly id?: string; readonly key?: string };

/** What a caller's prop sends, where the widget has declared it as `Handler`. */
type SentBy<Handler, Given> = unknown extends Handler
  ? Exclude<Given, undefined>
  : Given extends (...args: never) => infer Msg
    ? Msg
    : never;

type MessagesOf<Props, Given> = {
  [Key in keyof Given & keyof Props & HandlerName]: SentBy<Props[Key], Given[Key]>;
}[keyof Given & keyof Props & HandlerName];

/**
 * One type parameter cannot be inferred as the union of several handlers' messages, so they are read from the props as a
 * whole. `Literal` is never inferred: it only makes what a handler returns keep its literal types.
 */
type Builder<Props> = <const Given, const Literal = unknown>(
  props: Given &
    CallerProps<Props, NoInfer<Literal>> &
    NoInfer<Record<Exclude<keyof Given, keyof CallerProps<Props, never>>, never>>,
) => View<NoInfer<MessagesOf<Props, Given>>>;

/**
 * Makes the builder function of a widget. Give its handlers names such as `onChange` and the message type `unknown`:
 * the view then has the union of the messages that its caller passes.
 */
export function defineWidget<Props extends object, State = undefined>(widget: Widget<Props, State>): Builder<Props> {
  // The caller's props are the widget's, with a narrower type for each message.
  return (props) => viewOf(widget, props as unknown as Props);
}
