import * as z from 'zod/mini';
import type { Scene } from '../app.ts';
import { Cancelled, ServiceError } from '../errors.ts';
import type { Envelope, Port } from '../protocol.ts';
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
import { Channel, type IncomingCall } from './channel.ts';
import type { Pending } from './pending-queue.ts';

/** Who is calling. It follows from the port, so a page cannot claim to be another. */
export interface Caller {
  readonly window: WindowId;
  readonly pending: Pending;
  progress(this: void, value: unknown): void;
}

/** Answers a call with a stream, which runs until the page cancels it or goes. `start` returns the cleanup. */
export function streamTo(
  { pending, progress }: Caller,
  start: (emit: (value: unknown) => void) => () => void,
): Promise<never> {
  const stop = start(progress);
  return new Promise((_, reject) => {
    pending.signal.addEventListener('abort', () => {
      stop();
      reject(new Cancelled());
    });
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

const fromPage = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('call'),
    id: z.int(),
    method: z.string().check(z.maxLength(256)),
    input: z.optional(z.unknown()),
  }),
  z.object({ kind: z.literal('cancel'), id: z.int() }),
  // What a page may answer to the host's own calls.
  z.object({ kind: z.literal('progress'), id: z.int() }),
  z.object({
    kind: z.literal('result'),
    id: z.int(),
    result: z.catch(
      z.union([
        z.object({ status: z.literal('success'), value: z.boolean() }),
        z.object({ status: z.literal('cancelled') }),
      ]),
      { status: 'cancelled' },
    ),
  }),
]);

function accept(batch: unknown): Envelope[] {
  return Array.isArray(batch) ? batch.flatMap((entry) => z.safeParse(fromPage, entry).data ?? []) : [];
}

function isMethod(method: string): method is MethodName {
  return Object.hasOwn(METHODS, method);
}

/** Checks every call from a page against the contract and the page's scene, then hands it to the host's handler. */
export class HostServiceBridge {
  #handlers: ServiceHandlers = {};

  provide(handlers: ServiceHandlers): void {
    this.#handlers = { ...this.#handlers, ...handlers };
  }

  /** Whether the host has a handler for any of a service's methods. */
  serves(service: string): boolean {
    return Object.keys(this.#handlers).some((method) => serviceOf(method) === service);
  }

  /** Serves one window's port until the returned channel is closed. */
  connect(port: Port, window: WindowId, scene: Scene): Channel {
    return new Channel(port, { accept, answer: (call) => this.#answer(call, window, scene) });
  }

  #answer({ method, input, pending, progress }: IncomingCall, window: WindowId, scene: Scene): unknown {
    if (!isMethod(method)) throw new ServiceError('unknown-service', `There is no service method "${method}".`);
    requireService(scene, serviceOf(method));
    const valid = validate<unknown>(METHODS[method].input, input, 'invalid', `The input of ${method}`);
    // The schema and the handler come from the same row of the table.
    const handler = this.#handlers[method] as ((input: unknown, caller: Caller) => unknown) | undefined;
    if (!handler) throw new ServiceError('unavailable', `${method} is not available on this host.`);
    return handler(valid, { window, pending, progress });
  }
}
