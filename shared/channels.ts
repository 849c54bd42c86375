import { LIMITS } from './limits.ts';
import type { Schema } from './validate.ts';
import type { WindowId } from './windows.ts';

/** A timer that is set for longer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** A call that an app adds to the built-in services. Make one with `defineChannel` or `defineStream`. */
export interface ChannelSpec<Input = unknown, Output = unknown, Item = unknown> {
  readonly input: Schema<Input>;
  /** A stream has none. */
  readonly output?: Schema<Output>;
  /** What the handler may emit before it ends. */
  readonly item?: Schema<Item>;
  /** The milliseconds for which the handler may give neither an answer nor an item. */
  readonly timeout: number;
}

/** A channel of an app, as `app.channels.<id>`. */
export interface AppChannel<Input = unknown, Output = unknown, Item = unknown> extends ChannelSpec<
  Input,
  Output,
  Item
> {
  readonly id: string;
}

export type ChannelSpecs = Readonly<Record<string, ChannelSpec>>;

/** Declares a request and its response, for `defineApp`. With `item`, the handler can also report progress. */
export function defineChannel<Input, Output, Item = never>(spec: {
  readonly input: Schema<Input>;
  readonly output: Schema<Output>;
  readonly item?: Schema<Item>;
  /**
   * A call fails as `timeout` once its handler has given neither an answer nor an item for this many milliseconds. The
   * default is a minute. Give `Infinity` for a handler that waits for the user.
   */
  readonly timeout?: number;
}): ChannelSpec<Input, Output, Item> {
  const { timeout = LIMITS.channelSilenceMs } = spec;
  if (timeout !== Infinity && !(timeout > 0 && timeout <= MAX_TIMER_MS))
    throw new RangeError(
      `A channel's timeout must be over 0 and at most ${MAX_TIMER_MS} ms, or Infinity, not ${timeout}.`,
    );
  return { ...spec, timeout };
}

/** Declares a stream of items, for `defineApp`. It ends when its handler does, or when the page cancels it. */
export function defineStream<Input, Item>(spec: {
  readonly input: Schema<Input>;
  readonly item: Schema<Item>;
}): ChannelSpec<Input, void, Item> {
  return { ...spec, timeout: Infinity };
}

/** What a channel's handler knows of its call. */
export interface ChannelContext<Item = never> {
  /** The window that calls. */
  readonly window: WindowId;
  /** Aborts when the call is cancelled or times out, or its window closes. */
  readonly signal: AbortSignal;
  /** Sends an item to the page. It does nothing once the call has ended. */
  readonly emit: (item: Item) => void;
  /** Resolves once the page has handled every item so far, and throws `Cancelled` if the call has ended. */
  readonly drain: () => Promise<void>;
}

/** Answers a channel. It throws a ServiceError to fail with a code, or Cancelled. */
export type ChannelHandler<Input, Output, Item = never> = (
  input: Input,
  context: ChannelContext<Item>,
) => Output | Promise<Output>;

interface HasChannels {
  readonly channels: ChannelSpecs;
}

/** A handler for each channel of an app: `ChannelHandlers<typeof app>`. */
export type ChannelHandlers<A extends HasChannels> = {
  readonly [Id in keyof A['channels']]: A['channels'][Id] extends ChannelSpec<infer Input, infer Output, infer Item>
    ? ChannelHandler<Input, Output, Item>
    : never;
};

/** The handlers of any app. */
export type AnyChannelHandlers = Readonly<
  Record<string, ((input: never, context: ChannelContext<unknown>) => unknown) | undefined>
>;

/** An argument of options, which an app with channels must give, with a handler for each. */
export type OptionsWithChannels<A extends HasChannels, Options> = [keyof A['channels']] extends [never]
  ? [options?: Omit<Options, 'channels'>]
  : [options: Omit<Options, 'channels'> & { readonly channels: ChannelHandlers<A> }];

/** The name under which a channel is called. No built-in method has a colon. */
export function channelMethod(id: string): string {
  return `channel:${id}`;
}
