import type { NodeSpec } from '../../shared/semantics.ts';
import type { Theme } from '../theme/theme.ts';
import type { Widget } from './widget.ts';

/** What a caller can say about any view. Its `actions` are added to the widget's own, for a widget around it to carry out. */
export type GivenSemantics = Partial<Omit<NodeSpec, 'editing'>>;

declare const message: unique symbol;

interface ViewBase<Msg> {
  /** Tells siblings apart, so that a node keeps its state when it moves. The default is the `id`. */
  readonly key?: string;
  /** Applied to each message that comes from within. */
  readonly map?: (message: unknown) => unknown;
  readonly given?: GivenSemantics;
  /** Only a type. */
  readonly [message]?: readonly [Msg];
}

export interface WidgetView<Msg = unknown> extends ViewBase<Msg> {
  readonly widget: Widget<unknown, unknown>;
  readonly props: unknown;
  readonly id?: string;
}

export interface MemoView<Msg = unknown> extends ViewBase<Msg> {
  readonly render: (...inputs: never[]) => View<unknown>;
  /** Without any, `render` gets the theme. */
  readonly inputs: readonly unknown[] | undefined;
}

/** An immutable description of part of a window, which can send messages of type `Msg`. */
export type View<Msg = never> = WidgetView<Msg> | MemoView<Msg>;

/** A view, or a gap that keeps its siblings' places: `[title, loading && spinner]`. */
export type Child<Msg = never> = View<Msg> | false | null | undefined;

/** The union of the messages that some children can send. */
export type MessageOf<C> = C extends { readonly [message]?: infer Sent } ? Extract<Sent, readonly [unknown]>[0] : never;

/** What a control shows, and how it proposes something else. The control never changes the value itself. */
export interface ControlledValue<Value, Msg> {
  readonly value: Value;
  onChange(this: void, proposed: Value): Msg;
}

/** A view of a widget. The builder function that calls this states the message type. */
export function viewOf<Props extends object, State, Msg = never>(
  widget: Widget<Props, State>,
  props: Props & { readonly id?: string; readonly key?: string },
): View<Msg> {
  // Every view of a kind has the same fields, which keeps it quick to copy and to read.
  return { widget, props, id: props.id, key: props.key ?? props.id, map: undefined, given: undefined };
}

/**
 * `render(...inputs)`, skipped for as long as the function and every input stay identical.
 * Define `render` outside `view`: a closure is new each time.
 */
export function memo<Inputs extends readonly unknown[], Msg>(
  render: (...inputs: Inputs) => View<Msg>,
  ...inputs: Inputs
): View<Msg> {
  return { render: render as unknown as MemoView['render'], inputs, key: undefined, map: undefined, given: undefined };
}

/** A view that depends on the theme, such as for one of its strings. It adds no node. */
export function withTheme<Msg>(render: (theme: Theme) => View<Msg>, key?: string): View<Msg> {
  return { render, inputs: undefined, key, map: undefined, given: undefined };
}

/** Gives a view an identity among its siblings. */
export function keyed<Msg>(key: string | number, view: View<Msg>): View<Msg> {
  return { ...view, key: String(key) };
}

/** Gives a view semantics, or replaces some of its own. It adds nothing to lay out or to paint. */
export function semantic<Msg>(spec: GivenSemantics, view: View<Msg>): View<Msg> {
  return { ...view, key: view.key ?? spec.id, given: { ...view.given, ...spec } };
}

/** Wraps the messages of a view, to embed it in a larger program. */
export function mapView<Inner, Outer>(view: View<Inner>, wrap: (message: Inner) => Outer): View<Outer> {
  return { ...view, map: chain(view.map, wrap as (message: unknown) => unknown) } as View<unknown> as View<Outer>;
}

export function chain(first: View['map'], second: View['map']): View['map'] {
  return first && second ? (sent) => second(first(sent)) : (first ?? second);
}
