import type { ChannelContext } from './channels.ts';

export type UtilityHandlers = Record<string, (input: never, context: ChannelContext<unknown>) => unknown>;

type ItemOf<Handler> = Handler extends (input: never, context: ChannelContext<infer Item>) => unknown
  ? unknown extends Item
    ? never
    : Item
  : never;

/** A utility process, as main sees it. All windows share one. */
export interface Utility<H extends UtilityHandlers> {
  /** A channel handler that passes its calls on to the process. */
  handler<Name extends keyof H & string>(
    name: Name,
  ): (input: Parameters<H[Name]>[0], context: ChannelContext<ItemOf<H[Name]>>) => Promise<Awaited<ReturnType<H[Name]>>>;
  /** Makes the handlers. The build calls this in the process. */
  readonly create?: () => H;
}

/**
 * Declares handlers that run in a process of their own. It must be the default export of a `*.utility.ts` file.
 * `create` runs once each time the process starts, so its closure can hold state such as an open database.
 */
export function defineUtility<H extends UtilityHandlers>(create: () => H): Utility<H> {
  // Without a build, as in a headless test, the handlers share the caller's process.
  let handlers: UtilityHandlers | undefined;
  const call = async (name: string, input: unknown, context: ChannelContext<unknown>): Promise<unknown> =>
    (handlers ??= create())[name]?.(input as never, context);
  return { ...utilityOf<H>(call), create };
}

/** A utility whose calls all go to one function. */
export function utilityOf<H extends UtilityHandlers>(
  call: (name: string, input: unknown, context: ChannelContext<unknown>) => Promise<unknown>,
): Utility<H> {
  // The answer and the items come from the handler that gives them their types.
  return { handler: (name) => (input, context) => call(name, input, context as ChannelContext<unknown>) as never };
}
