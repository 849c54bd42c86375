import type { App, Store } from '../app.ts';
import { ServiceError } from '../errors.ts';
import { validate } from '../validate.ts';

type Watcher = (state: unknown) => void;

interface Entry {
  readonly store: Store;
  readonly watchers: Set<Watcher>;
  state: unknown;
  /** States still to be heard by those who were watching then, because one of them dispatched while hearing another. */
  readonly untold: { readonly state: unknown; readonly audience: readonly Watcher[] }[];
}

/** The app's shared state. Actions apply in the order of arrival, and every watcher hears the states in that order. */
export class Stores {
  readonly #entries: ReadonlyMap<string, Entry>;

  constructor(stores: App['stores']) {
    this.#entries = new Map(
      Object.values(stores).map((store) => [
        store.id,
        { store, state: store.initial, watchers: new Set(), untold: [] },
      ]),
    );
  }

  get(id: string): unknown {
    return this.#entry(id).state;
  }

  /** If the action is not valid or `update` throws, so does this, and nothing changes. */
  dispatch(id: string, action: unknown): void {
    const entry = this.#entry(id);
    const { store, watchers, untold } = entry;
    const state = store.update(entry.state, validate(store.action, action, 'invalid', `The action for store "${id}"`));
    if (Object.is(state, entry.state)) return;
    entry.state = state;
    if (untold.push({ state, audience: [...watchers] }) > 1) return;
    try {
      for (const next of untold) for (const watcher of next.audience) if (watchers.has(watcher)) watcher(next.state);
    } finally {
      untold.length = 0;
    }
  }

  /** Calls back with the current state and each later one, until the returned function is called. */
  watch(id: string, changed: (state: unknown) => void): () => void {
    const { watchers, state } = this.#entry(id);
    const watcher = (next: unknown): void => changed(next);
    watchers.add(watcher);
    watcher(state);
    return () => void watchers.delete(watcher);
  }

  #entry(id: string): Entry {
    const entry = this.#entries.get(id);
    if (!entry) throw new ServiceError('not-found', `The app has no store "${id}".`);
    return entry;
  }
}
