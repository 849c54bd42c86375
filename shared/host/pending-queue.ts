import { attempt, type ServiceResult } from '../errors.ts';

/** What a running request can see of its own life. */
export interface Pending {
  /** Aborts when the request is cancelled. */
  readonly signal: AbortSignal;
}

class Entry implements Pending {
  #controller: AbortController | undefined;

  // Most requests never look at their signal, and making one costs more than the rest of a call.
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  abort(): void {
    (this.#controller ??= new AbortController()).abort();
  }
}

/** Work in progress by id. Each piece completes at most once, and never after it was cancelled. */
export class PendingQueue<Id> {
  readonly #entries = new Map<Id, Entry>();

  get size(): number {
    return this.#entries.size;
  }

  /** Starts work, cancelling whatever was pending under the same id. `live` tells whether it is still wanted. */
  start<Value>(
    id: Id,
    work: (pending: Pending, live: () => boolean) => Value | PromiseLike<Value>,
    complete: (result: ServiceResult<Value>) => void,
  ): void {
    this.cancel(id);
    const entry = new Entry();
    const live = (): boolean => this.#entries.get(id) === entry;
    this.#entries.set(id, entry);
    void attempt(() => work(entry, live)).then((result) => {
      if (!live()) return;
      this.#entries.delete(id);
      complete(result);
    });
  }

  cancel(id: Id): void {
    const entry = this.#entries.get(id);
    this.#entries.delete(id);
    entry?.abort();
  }

  cancelAll(): void {
    for (const id of this.#entries.keys()) this.cancel(id);
  }
}
