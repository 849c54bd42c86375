import type { App, Store } from '../app.ts';
import { ServiceError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { validate } from '../validate.ts';

/** `cause` numbers the action that the state goes back to. A watcher's first state has none. */
type Watcher = (state: unknown, cause?: number) => void;

/** A loop keeps its cause among the most recent. */
const MAX_CAUSES = 1000;

interface Entry {
  readonly store: Store;
  readonly watchers: Set<Watcher>;
  state: unknown;
  /** States still to be heard by those who were watching then, because one of them dispatched while hearing another. */
  readonly untold: { readonly state: unknown; readonly cause: number; readonly audience: readonly Watcher[] }[];
}

/** The app's shared state. Actions apply in the order of arrival, and every watcher hears the states in that order. */
export class Stores {
  readonly #entries: ReadonlyMap<string, Entry>;
  /** How many actions each cause has led to, the least recently active first. */
  readonly #echoes = new Map<number, number>();
  #lastCause = 0;
  /** The cause of the state that a watcher is hearing. */
  #telling: number | undefined;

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

  /**
   * If the action is not valid or `update` throws, so does this, and nothing changes. `answers` is the cause of the state
   * that the sender was hearing, if any.
   */
  dispatch(id: string, action: unknown, answers: number | undefined = this.#telling): void {
    const entry = this.#entry(id);
    if (answers !== undefined) this.#countEcho(id, answers);
    const { store, watchers, untold } = entry;
    const state = store.update(entry.state, validate(store.action, action, 'invalid', `The action for store "${id}"`));
    if (Object.is(state, entry.state)) return;
    entry.state = state;
    if (untold.push({ state, cause: answers ?? ++this.#lastCause, audience: [...watchers] }) > 1) return;
    const outer = this.#telling;
    try {
      for (const next of untold) {
        this.#telling = next.cause;
        for (const watcher of next.audience) if (watchers.has(watcher)) watcher(next.state, next.cause);
      }
    } finally {
      untold.length = 0;
      this.#telling = outer;
    }
  }

  /** Calls back with the current state and each later one, until the returned function is called. */
  watch(id: string, changed: Watcher): () => void {
    const { watchers, state } = this.#entry(id);
    const watcher: Watcher = (next, cause) => changed(next, cause);
    watchers.add(watcher);
    watcher(state);
    return () => void watchers.delete(watcher);
  }

  #countEcho(id: string, cause: number): void {
    const count = (this.#echoes.get(cause) ?? 0) + 1;
    this.#echoes.delete(cause);
    this.#echoes.set(cause, count);
    const [oldest = cause] = this.#echoes.keys();
    if (this.#echoes.size > MAX_CAUSES) this.#echoes.delete(oldest);
    if (count <= LIMITS.storeEchoes) return;
    throw new ServiceError(
      'overloaded',
      `A loop through store "${id}" was stopped: its watchers answered one action with ${LIMITS.storeEchoes.toLocaleString('en')} more.`,
    );
  }

  #entry(id: string): Entry {
    const entry = this.#entries.get(id);
    if (!entry) throw new ServiceError('not-found', `The app has no store "${id}".`);
    return entry;
  }
}
