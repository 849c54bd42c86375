import type { Scene } from '../app.ts';
import type { AnyChannelHandlers, AppChannel, ChannelContext } from '../channels.ts';
import type { HostWallClock } from '../clock.ts';
import { Cancelled, messageOf, ServiceError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { validate } from '../validate.ts';
import type { WindowId } from '../windows.ts';
import type { IncomingCall } from './channel.ts';
import type { Caller } from './host-service-bridge.ts';
import { isPromiseLike } from './pending-queue.ts';

type StreamCaller = Caller & Pick<IncomingCall, 'drain'>;

/** After this many items, the page is asked how far it has got. */
const ITEMS_PER_CHECK = 1000;

/** Answers a page's call to one channel. */
export type ChannelRoute = (input: unknown, caller: StreamCaller, scene: Scene) => unknown;

class Context implements ChannelContext<unknown> {
  readonly #caller: StreamCaller;
  readonly window: WindowId;

  constructor(
    caller: StreamCaller,
    readonly emit: (item: unknown) => void,
  ) {
    this.#caller = caller;
    this.window = caller.window;
  }

  get signal(): AbortSignal {
    return this.#caller.pending.signal;
  }

  get drain(): () => Promise<void> {
    return this.#caller.drain;
  }
}

/** Joins a channel to its handler, with the checks on both sides of it. */
export function channelRoute(
  { id, input, output, item, timeout }: AppChannel,
  handler: AnyChannelHandlers[string],
  log: (line: string) => void,
  clock: HostWallClock,
): ChannelRoute {
  const [ofInput, ofOutput, ofItem] = ['The input', 'The answer', 'An item'].map(
    (part) => `${part} of channel "${id}"`,
  ) as [string, string, string];
  // Parsing drops the fields that the schema does not name, so a page gets only what was declared.
  const checked = (value: unknown): unknown => output && validate(output, value, 'failed', ofOutput);
  const silence = `Channel "${id}" gave no answer for ${timeout / 1000} s.`;
  const giveUp = ({ pending }: Caller): void => {
    log(`${silence} If its work takes longer, have it emit progress, or give the channel a longer \`timeout\`.`);
    pending.fail?.({ code: 'timeout', message: `${silence} Its work may still take effect.` });
  };

  return (raw, caller, scene) => {
    if (!scene.channels?.includes(id)) {
      throw new ServiceError('denied', `Scene "${scene.id}" may not use "${id}". Add it to the scene's channels.`);
    }
    const valid = validate(input, raw, 'invalid', ofInput);
    if (!handler) throw new ServiceError('unavailable', `Channel "${id}" has no handler on this host.`);

    let [sent, handled] = [0, 0];
    let stopTimer: (() => void) | undefined;
    let hasEnded = false;
    caller.pending.onEnd = () => {
      hasEnded = true;
      stopTimer?.();
      stopTimer = undefined;
    };
    const restartTimer = (): void => {
      stopTimer?.();
      stopTimer = clock.after(timeout, () => giveUp(caller));
    };
    // An item is often emitted from a timer or a listener, where an exception would be main's and not the call's.
    const emit = (value: unknown): void => {
      try {
        if (!item) throw new ServiceError('failed', `Channel "${id}" declares no item, so it cannot emit one.`);
        if (caller.pending.signal.aborted) return;
        if (sent - handled >= LIMITS.unhandledItems) {
          const message = `Channel "${id}" is ${LIMITS.unhandledItems} items ahead of its window. Have its handler await drain().`;
          return caller.pending.fail?.({ code: 'overloaded', message });
        }
        caller.progress(validate(item, value, 'failed', ofItem));
        if (stopTimer) restartTimer();
        if (++sent % ITEMS_PER_CHECK === 0)
          caller.drain().then(
            () => (handled += ITEMS_PER_CHECK),
            () => {},
          );
      } catch (error) {
        caller.pending.fail?.({ code: 'failed', message: messageOf(error) });
      }
    };
    // The message of a stray exception may hold a path or a query, so only main's log gets it.
    const conceal = (error: unknown): never => {
      if (error instanceof ServiceError || error instanceof Cancelled || caller.pending.signal.aborted) throw error;
      log(`Channel "${id}" failed: ${(error instanceof Error && error.stack) || messageOf(error)}`);
      throw new ServiceError('failed', `Channel "${id}" failed. The app's log has the cause.`);
    };
    try {
      const answer = handler(valid as never, new Context(caller, emit));
      // A database's query may run only when it is awaited, and be no real promise.
      if (!isPromiseLike(answer)) return checked(answer);
      if (timeout !== Infinity && !hasEnded) restartTimer();
      return Promise.resolve(answer).then(checked).catch(conceal);
    } catch (error) {
      return conceal(error);
    }
  };
}
