import type { HostEvent, HostEventOf } from '../events.ts';
import type { WindowId } from '../windows.ts';

interface Listener {
  readonly type: HostEvent['type'];
  /** Absent for the app's main code. */
  readonly window: WindowId | undefined;
  hear(event: HostEvent): void;
}

/** Links beyond this many, with nobody listening, push out the oldest. */
const MAX_WAITING_ROUTES = 1000;

/** Sends each host event only to those who listen for its type, so that other windows stay idle. */
export class EventHub {
  readonly #listeners = new Set<Listener>();
  readonly #states = new Map<HostEvent['type'], () => HostEvent>();
  readonly #routes: HostEvent[] = [];
  readonly #primary: () => WindowId | undefined;

  constructor(primary: () => WindowId | undefined) {
    this.#primary = primary;
  }

  get listenerCount(): number {
    return this.#listeners.size;
  }

  /** Makes a type of event a state, which each new listener hears at once. */
  provideState<Type extends HostEvent['type']>(type: Type, current: () => HostEventOf<Type>): void {
    this.#states.set(type, current);
  }

  /** Returns a function that stops listening. */
  listen<Type extends HostEvent['type']>(
    type: Type,
    hear: (event: HostEventOf<Type>) => void,
    window?: WindowId,
  ): () => void {
    const listener: Listener = { type, window, hear };
    this.#listeners.add(listener);
    const state = this.#states.get(type);
    if (state) listener.hear(state());
    if (type === 'route') for (const route of this.#routes.splice(0)) this.publish(route);
    return () => void this.#listeners.delete(listener);
  }

  publish(event: HostEvent): void {
    const listeners = [...this.#listeners].filter(({ type }) => type === event.type);
    if (event.type !== 'route') {
      for (const listener of listeners) if (this.#listeners.has(listener)) listener.hear(event);
      return;
    }
    const chosen = listeners.find(({ window }) => window === this.#primary()) ?? listeners[0];
    if (chosen) chosen.hear(event);
    else if (this.#routes.push(event) > MAX_WAITING_ROUTES) this.#routes.shift();
  }
}
