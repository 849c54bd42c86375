import type { App, Scene } from '../app.ts';
import { type AnyChannelHandlers, channelMethod } from '../channels.ts';
import { systemClock } from '../clock.ts';
import { Cancelled, ServiceError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Port } from '../protocol.ts';
import {
  BASE_SERVICES,
  type MethodInput,
  type MethodName,
  type MethodOutput,
  METHODS,
  serviceOf,
} from '../services.ts';
import { validate } from '../validate.ts';
import type { WindowId } from '../windows.ts';
import { Allowance } from './allowance.ts';
import { type ChannelRoute, channelRoute } from './app-channels.ts';
import { Channel, type IncomingCall } from './channel.ts';
import { acceptFromPage } from './page-messages.ts';
import type { Pending } from './pending-queue.ts';

/** Who is calling. It follows from the port, so a page cannot claim to be another. */
export interface Caller {
  readonly window: WindowId;
  readonly pending: Pending;
  progress(this: void, value: unknown): void;
}

/** Answers a call with a stream, which runs until the page cancels it or goes. `start` returns the cleanup. */
export function streamTo(
  { pending, progress }: Omit<Caller, 'window'>,
  start: (emit: (value: unknown) => void) => () => void,
): Promise<never> {
  const stop = start(progress);
  return new Promise((_, reject) => {
    const end = (): void => {
      stop();
      reject(new Cancelled());
    };
    // A first value that cannot be sent ends the call before `start` returns.
    if (pending.signal.aborted) end();
    else pending.signal.addEventListener('abort', end);
  });
}

export function requireService(scene: Scene, service: string): void {
  const isService = (name: string): boolean => name === service;
  if (BASE_SERVICES.some(isService) || scene.services?.some(isService)) return;
  throw new ServiceError('denied', `Scene "${scene.id}" may not use "${service}". Add it to the scene's services.`);
}

/** A host's implementations. A method that is left out answers `unavailable`. */
export type ServiceHandlers = {
  readonly [Name in MethodName]?: (
    input: MethodInput<Name>,
    caller: Caller,
  ) => MethodOutput<Name> | Promise<MethodOutput<Name>>;
};

function isMethod(method: string): method is MethodName {
  return Object.hasOwn(METHODS, method);
}

/** Checks every call from a page against the contract and the page's scene, then hands it to the host's handler. */
export class HostServiceBridge {
  #handlers: ServiceHandlers = {};
  readonly #channels = new Map<string, ChannelRoute>();
  readonly #now: () => number;
  /** A development build takes its own traffic off each page's port here. */
  tap = (port: Port, _window: WindowId): Port => port;

  /** The rate of calls is held against real time, also where the host's clock stands still. */
  constructor(now = (): number => systemClock.now()) {
    this.#now = now;
  }

  /** Serves an app's channels. One that has no handler answers `unavailable`. */
  provideChannels(app: App, handlers: AnyChannelHandlers, log: (line: string) => void, clock = systemClock): void {
    for (const channel of Object.values(app.channels)) {
      const handler = Object.hasOwn(handlers, channel.id) ? handlers[channel.id] : undefined;
      this.#channels.set(channelMethod(channel.id), channelRoute(channel, handler, log, clock));
    }
  }

  provide(handlers: ServiceHandlers): void {
    this.#handlers = { ...this.#handlers, ...handlers };
  }

  /** Whether the host has a handler for any of a service's methods. */
  serves(service: string): boolean {
    return Object.keys(this.#handlers).some((method) => serviceOf(method) === service);
  }

  /** Serves one window's port until the returned channel is closed. */
  connect(port: Port, window: WindowId, scene: Scene): Channel {
    const allowance = new Allowance(this.#now);
    const channel: Channel = new Channel(this.tap(port, window), {
      accept: (batch, refuse) => acceptFromPage(batch, allowance, refuse),
      answer: (call) => {
        if (channel.incomingCount > LIMITS.pendingCalls) {
          throw new ServiceError('overloaded', `A window may have ${LIMITS.pendingCalls} unanswered calls.`);
        }
        return allowance.admit(call.input, () => this.#answer(call, window, scene));
      },
    });
    return channel;
  }

  #answer({ method, input, pending, progress, drain }: IncomingCall, window: WindowId, scene: Scene): unknown {
    const route = this.#channels.get(method);
    if (route) return route(input, { window, pending, progress, drain }, scene);
    if (!isMethod(method)) throw new ServiceError('unknown-service', `There is no service method "${method}".`);
    requireService(scene, serviceOf(method));
    const valid = validate<unknown>(METHODS[method].input, input, 'invalid', `The input of ${method}`);
    // The schema and the handler come from the same row of the table.
    const handler = this.#handlers[method] as ((input: unknown, caller: Caller) => unknown) | undefined;
    if (!handler) throw new ServiceError('unavailable', `${method} is not available on this host.`);
    return handler(valid, { window, pending, progress });
  }
}
