import { type Failure, resultOfThrow, type ServiceResult } from '../errors.ts';

/** What a running request can see of its own life. */
export interface Pending {
  /** Aborts when the request is cancelled. */
  readonly signal: AbortSignal;
  /** Ends the request with a failure now, and aborts its signal. */
  fail?(error: Failure): void;
  /** The work may set this, to hear that the request has ended in any way. It costs less than the signal. */
  onEnd?: () => void;
}

class Entry implements Pending {
  onEnd?: () => void;
  #controller: AbortController | undefined;
  readonly #settle: (result: ServiceResult<never>) => void;

  constructor(settle: (result: ServiceResult<never>) => void) {
    this.#settle = settle;
  }

  // Most requests never look at their signal, and making one costs more than the rest of a call.
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  fail(error: Failure): void {
    this.#settle({ status: 'failure', error });
    this.abort();
  }

  abort(): void {
    (this.#controller ??= new AbortController()).abort();
  }
}

export function isPromiseLike<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as Partial<PromiseLike<Value>> | undefined)?.then === 'function';
}

/** Work in progress by id. Each piece completes at most once, and never after it was cancelled. */
export class PendingQueue<Id> {
  readonly #entries = new Map<Id, Entry>();

  get size(): number {
    return this.#entries.size;
  }

  /**
   * Starts work, cancelling whatever was pending under the same id. `live` tells whether it is still wanted.
   * Work that returns no promise completes before this returns.
   */
  start<Value>(
    id: Id,
    work: (pending: Pending, live: () => boolean) => Value | PromiseLike<Value>,
    complete: (result: ServiceResult<Value>) => void,
  ): void {
    this.cancel(id);
    const live = (): boolean => this.#entries.get(id) === entry;
    const settle = (result: ServiceResult<Value>): void => {
      if (!live()) return;
      this.#entries.delete(id);
      entry.onEnd?.();
      complete(result);
    };
    const entry = new Entry(settle);
    this.#entries.set(id, entry);
    let answer: Value | PromiseLike<Value>;
    try {
      answer = work(entry, live);
    } catch (error) {
      return settle(resultOfThrow(error));
    }
    if (!isPromiseLike(answer)) return settle({ status: 'success', value: answer });
    answer.then(
      (value) => settle({ status: 'success', value }),
      (error: unknown) => settle(resultOfThrow(error)),
    );
  }

  cancel(id: Id): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    this.#entries.delete(id);
    entry.onEnd?.();
    entry.abort();
  }

  cancelAll(): void {
    for (const id of this.#entries.keys()) this.cancel(id);
  }
}
