import type { HostWallClock } from '../../shared/clock.ts';
import type { HostEvent } from '../../shared/events.ts';

/** What a subscription can listen to. Each listener returns a function that stops it. */
export interface EventSources {
  readonly clock: HostWallClock;
  onHostEvent(this: void, listener: (event: HostEvent) => void): () => void;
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

/** Sends a message with the time, at an interval. A new interval restarts it. */
export function every<const Msg>(
  key: string,
  milliseconds: number,
  toMessage: (now: number) => Msg,
): Subscription<Msg> {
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

/** Sends a message for each host event of one type. */
export function onHostEvent<Type extends HostEvent['type'], const Msg>(
  type: Type,
  toMessage: (event: Extract<HostEvent, { type: Type }>) => Msg | undefined,
): Subscription<Msg> {
  const isWanted = (event: HostEvent): event is Extract<HostEvent, { type: Type }> => event.type === type;
  return subscription<Extract<HostEvent, { type: Type }>, Msg>(
    `host:${type}`,
    (emit, sources) => sources.onHostEvent((event) => (isWanted(event) ? emit(event) : undefined)),
    toMessage,
  );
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

  constructor(sources: EventSources, deliver: (toMessage: () => unknown) => void) {
    this.#sources = sources;
    this.#deliver = deliver;
  }

  /** Starts the keys that are new, and stops those that are gone. */
  sync(wanted: readonly Subscription<unknown>[]): void {
    for (const [key, running] of this.#running) {
      running.members = wanted.filter((each) => each.key === key);
      if (running.members.length > 0) continue;
      this.#running.delete(key);
      running.stop?.();
    }
    for (const { key, start } of wanted) {
      if (this.#running.has(key)) continue;
      const running: Running = { members: wanted.filter((each) => each.key === key) };
      this.#running.set(key, running);
      running.stop = start((value) => {
        for (const { toMessage } of running.members) this.#deliver(() => toMessage(value));
      }, this.#sources);
    }
  }
}
