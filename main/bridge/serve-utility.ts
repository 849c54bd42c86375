import { inspect } from 'node:util';
import { Cancelled, messageOf, ServiceError } from '../../shared/errors.ts';
import { Channel } from '../../shared/host/channel.ts';
import type { Port } from '../../shared/protocol.ts';
import type { Utility, UtilityHandlers } from '../../shared/utility.ts';
import { STRAY_EXCEPTION, UNCAUGHT, type UtilityCall } from './utility-call.ts';

/** What the build runs in a utility process. The app's module loads last, so that main hears why if it cannot. */
export function serveUtility(load: () => Promise<{ default?: Utility<UtilityHandlers> }>): Channel {
  const { parentPort } = process;
  const port: Port = {
    post: (batch) => parentPort.postMessage(batch),
    listen: (receive) => void parentPort.on('message', (event) => receive(event.data)),
    close() {},
  };
  const channel = new Channel(port, {
    async answer({ method, input: call, pending, progress, drain }) {
      const handlers = await started;
      const handler = Object.hasOwn(handlers, method) ? handlers[method] : undefined;
      if (!handler) throw new ServiceError('unknown-service', `The utility has no handler "${method}".`);
      // Main has validated the input.
      const { input, window } = call as UtilityCall;
      try {
        return await handler(input as never, { window, signal: pending.signal, emit: progress, drain });
      } catch (error) {
        if (error instanceof ServiceError || error instanceof Cancelled) throw error;
        throw new ServiceError('failed', (error instanceof Error && error.stack) || messageOf(error), STRAY_EXCEPTION);
      }
    },
  });
  const end = (error: unknown): Promise<never> => channel.call(UNCAUGHT, inspect(error)).then(() => process.exit(1));
  const started = load()
    .then(({ default: utility }) => {
      if (!utility?.create) throw new Error('The default export of a *.utility.ts file must come from defineUtility.');
      return utility.create();
    })
    .catch(end);
  // Node would print these as they are, past the log and its masking. A listener of the app's own takes over.
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') === 1) void end(error);
  });
  process.on('unhandledRejection', (reason) => void channel.call(UNCAUGHT, inspect(reason)));
  return channel;
}
