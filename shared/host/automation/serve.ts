import { ServiceError, unwrap } from '../../errors.ts';
import type { Port } from '../../protocol.ts';
import { type CallOptions, Channel, type IncomingCall } from '../channel.ts';

type InputOf<Method> = Method extends (input: infer Input) => unknown ? Input : never;
type OutputOf<Method> = Method extends (input: never) => infer Output ? Output : never;

/** An implementation of a table of methods. */
export type Handlers<Methods> = {
  readonly [Name in keyof Methods]: (
    input: InputOf<Methods[Name]>,
    call: IncomingCall,
  ) => OutputOf<Methods[Name]> | Promise<OutputOf<Methods[Name]>>;
};

/** Calls a table of methods, and throws what the other end threw. */
export type Client<Methods> = <Name extends keyof Methods & string>(
  method: Name,
  input: InputOf<Methods[Name]>,
  options?: CallOptions,
) => Promise<OutputOf<Methods[Name]>>;

/** Answers calls from an end that is trusted. Calls wait for handlers that are not ready yet. */
export function serve<Methods>(port: Port, handlers: Handlers<Methods> | Promise<Handlers<Methods>>): Channel {
  return new Channel(port, { answer: async (call) => dispatch(await handlers, call) });
}

export function dispatch<Methods>(handlers: Handlers<Methods>, call: IncomingCall): unknown {
  if (!Object.hasOwn(handlers, call.method))
    throw new ServiceError('unknown-service', `There is no automation method "${call.method}".`);
  return handlers[call.method as keyof Methods](call.input as never, call);
}

export function clientOf<Methods>(channel: Channel): Client<Methods> {
  return async (method, input, options) => unwrap(await channel.call(method, input, options)) as never;
}
