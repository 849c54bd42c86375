import type { EventHub } from '../../../shared/host/event-hub.ts';
import { type Caller, streamTo } from '../../../shared/host/host-service-bridge.ts';
import type { WindowId } from '../../../shared/windows.ts';

/**
 * Native objects that windows own by id, with their events. Holding them here keeps them from the garbage collector,
 * which would take a tray item off the screen and a notification's clicks with it. They are disposed with their window.
 */
export class WindowItems<Item, Event> {
  readonly #items = new Map<WindowId, Map<string, Item>>();
  readonly #listeners = new Set<{ readonly window: WindowId; emit(event: Event): void }>();
  readonly #dispose: (item: Item) => void;

  constructor(events: EventHub, dispose: (item: Item) => void) {
    this.#dispose = dispose;
    events.listen('window', ({ window, change }) => {
      if (change !== 'closed') return;
      for (const id of this.idsOf(window)) this.remove(window, id);
      this.#items.delete(window);
    });
  }

  /** Oldest first. */
  idsOf(window: WindowId): string[] {
    return [...(this.#items.get(window)?.keys() ?? [])];
  }

  get(window: WindowId, id: string): Item | undefined {
    return this.#items.get(window)?.get(id);
  }

  /** Disposes the item that had the id. */
  set(window: WindowId, id: string, item: Item): void {
    this.remove(window, id);
    this.#items.set(window, (this.#items.get(window) ?? new Map<string, Item>()).set(id, item));
  }

  remove(window: WindowId, id: string): void {
    const item = this.get(window, id);
    this.#items.get(window)?.delete(id);
    if (item) this.#dispose(item);
  }

  emit(window: WindowId, event: Event): void {
    for (const listener of this.#listeners) if (listener.window === window) listener.emit(event);
  }

  /** Answers a call with the events of the caller's own items. */
  stream(caller: Caller): Promise<never> {
    return streamTo(caller, (emit) => {
      const listener = { window: caller.window, emit };
      this.#listeners.add(listener);
      return () => void this.#listeners.delete(listener);
    });
  }
}
