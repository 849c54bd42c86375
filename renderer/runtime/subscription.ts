import type { HostWallClock } from '../../shared/clock.ts';
import type { ErrorCode } from '../../shared/errors.ts';
import type { HostEvent, HostEventOf } from '../../shared/events.ts';
import { hostTask, type ServiceTask } from './service-task.ts';

/** What a subscription can listen to. Each listener returns a function that stops it. */
export interface EventSources {
  readonly clock: HostWallClock;
  /** Runs a task that never ends, and passes on what it reports. A failure shows the error panel, unless its code is `tolerated`. */
  stream(this: void, task: ServiceTask<never>, emit: (value: never) => void, tolerated?: ErrorCode): () => void;
}

/** A source of messages that runs for as long as `subscriptions(model)` keeps returning its key. */
export interface Subscription<Msg> {
  readonly key: string;
  /** Returns the cleanup. */
  start(this: void, emit: (value: unknown) => void, sources: EventSources): () => void;
  /** Taken from the latest model. Returning `undefined` sends nothing. */
  toMessage(this: void, value: unknown): Msg | undefined;
}

/** Subscribes to anything: `start` runs when the key appears, and what it returns runs when the key goes. */
export function subscription<Value, const Msg>(
  key: string,
  start: (emit: (value: Value) => void, sources: EventSources) => () => void,
  toMessage: (value: Value) => Msg | undefined,
): Subscription<Msg> {
  return { key, start, toMessage };
}

/** Wraps a subscription's messages, as `mapView` does a view's. */
export function mapSubscription<Inner, Outer>(
  inner: Subscription<Inner>,
  wrap: (message: Inner) => Outer,
): Subscription<Outer> {
  return subscription(inner.key, inner.start, (value) => {
    const message = inner.toMessage(value);
    return message === undefined ? undefined : wrap(message);
  });
}

/** Sends a message with the time, at an interval. A new interval restarts it. */
export function every<const Msg>(
  key: string,
  milliseconds: number,
  toMessage: (now: number) => Msg,
): Subscription<Msg> {
  // A timer takes any other number as no delay at all.
  if (!(milliseconds > 0 && milliseconds < 2 ** 31))
    throw new RangeError(`The interval of "${key}" is ${milliseconds} ms. It must be above 0, and under 2³¹.`);
  const start = (emit: (now: number) => void, { clock }: EventSources): (() => void) => {
    const tick = (): void => {
      stop = clock.after(milliseconds, tick);
      emit(clock.now());
    };
    let stop = clock.after(milliseconds, tick);
    return () => stop();
  };
  return subscription(`${key}@${milliseconds}`, start, toMessage);
}

/** A source of the host's events of one type. */
export function hostEvents<Type extends HostEvent['type']>(
  type: Type,
): (emit: (event: HostEventOf<Type>) => void, sources: EventSources) => () => void {
  return (emit, { stream }) => stream(hostTask('page.listen', type), emit);
}

/** Sends a message for each host event of one type. */
export function onHostEvent<Type extends HostEvent['type'], const Msg>(
  type: Type,
  toMessage: (event: HostEventOf<Type>) => Msg | undefined,
): Subscription<Msg> {
  return subscription(`host:${type}`, hostEvents(type), toMessage);
}

interface Running {
  /** Several subscriptions may share a key, and so a source. */
  members: readonly Subscription<unknown>[];
  stop?(): void;
}

/** The subscriptions that one window has running. */
export class Subscriptions {
  readonly #running = new Map<string, Running>();
  readonly #sources: EventSources;
  readonly #deliver: (toMessage: () => unknown) => void;

  /** `deliver` runs the program's code, reports what that throws, and sends any message that it returns. */
  constructor(sources: EventSources, deliver: (toMessage: () => unknown) => void) {
    this.#sources = sources;
    this.#deliver = deliver;
  }

  /** Whether its key is running, with a `start` of the same source text. */
  runsCodeOf({ key, start }: Subscription<unknown>): boolean {
    return this.#running.get(key)?.members.some((each) => String(each.start) === String(start)) === true;
  }

  /** Starts the keys that are new, and stops those that are gone. Says how many it started. */
  sync(wanted: readonly Subscription<unknown>[]): number {
    const byKey = new Map<string, Subscription<unknown>[]>();
    for (const each of wanted) byKey.set(each.key, [...(byKey.get(each.key) ?? []), each]);
    for (const [key, running] of this.#running) {
      running.members = byKey.get(key) ?? [];
      if (running.members.length > 0) continue;
      this.#running.delete(key);
      this.#deliver(() => {
        running.stop?.();
      });
    }
    const kept = this.#running.size;
    for (const { key, start } of wanted) {
      if (this.#running.has(key)) continue;
      const running: Running = { members: byKey.get(key) ?? [] };
      this.#running.set(key, running);
      const emit = (value: unknown): void => {
        // One member's message may cancel the rest.
        for (const { toMessage } of running.members)
          if (this.#running.get(key) === running) this.#deliver(() => toMessage(value));
      };
      this.#deliver(() => void (running.stop = start(emit, this.#sources)));
    }
    return this.#running.size - kept;
  }
}
