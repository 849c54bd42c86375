import { ServiceError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** The most pending calls of this size hold about as much as `pendingBytes`, so they need no account of their own. */
const SMALL_BYTES = 16 * 1024;

/** What one window has left of the LIMITS. */
export class Allowance {
  readonly #now: () => number;
  #credit: number = LIMITS.credit;
  #refilledAt: number;
  #pendingBytes = 0;
  /** What is left for the input that is being measured. */
  #values = 0;
  #bytes = 0;

  constructor(now: () => number) {
    this.#now = now;
    this.#refilledAt = now();
  }

  /** The bytes in a call's input. It throws a ServiceError for one that no window may send. */
  static sizeOf(this: void, input: unknown): number {
    return new Allowance(() => 0).#measure(input);
  }

  /** Adds the credit that time has brought back. */
  refill(): void {
    const now = this.#now();
    const earned = (Math.max(0, now - this.#refilledAt) * LIMITS.creditPerSecond) / 1000;
    this.#credit = Math.min(LIMITS.credit, this.#credit + earned);
    this.#refilledAt = now;
  }

  /** Pays for one entry of a message, if there is credit for it. */
  spendEntry(): boolean {
    if (this.#credit < LIMITS.creditPerEntry) return false;
    this.#credit -= LIMITS.creditPerEntry;
    return true;
  }

  /** Pays for a call's input and runs the call, or throws a ServiceError that names the limit. */
  admit(input: unknown, run: () => unknown): unknown {
    const bytes = this.#measure(input);
    if (bytes <= SMALL_BYTES) return run();
    if (this.#pendingBytes + bytes > LIMITS.pendingBytes) {
      throw new ServiceError('overloaded', `A window's unanswered calls may hold ${megabytes(LIMITS.pendingBytes)}.`);
    }
    const answer = run();
    if (!(answer instanceof Promise)) return answer;
    this.#pendingBytes += bytes;
    return answer.finally(() => (this.#pendingBytes -= bytes));
  }

  #measure(input: unknown): number {
    const values = Math.min(LIMITS.valuesPerCall, this.#credit);
    this.#values = values;
    this.#bytes = LIMITS.bytesPerCall;
    const fits = this.#walk(input, 0);
    this.#credit -= values - Math.max(0, this.#values);
    if (fits) return LIMITS.bytesPerCall - this.#bytes;
    if (this.#values < 0 && values < LIMITS.valuesPerCall) throw new ServiceError('overloaded', TOO_FAST);
    const limit =
      this.#bytes < 0
        ? megabytes(LIMITS.bytesPerCall)
        : this.#values < 0
          ? `${LIMITS.valuesPerCall.toLocaleString('en')} values`
          : `${LIMITS.depth} levels of nesting, and no cycle`;
    throw new ServiceError('too-large', `The input of a call may have at most ${limit}.`);
  }

  /** A shared object counts each time that it is reached, and a hole in an array counts too: a schema visits both. */
  #walk(value: unknown, depth: number): boolean {
    if (--this.#values < 0 || depth > LIMITS.depth) return false;
    if (typeof value === 'string') return (this.#bytes -= value.length) >= 0;
    if (typeof value !== 'object' || value === null) return true;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return (this.#bytes -= value.byteLength) >= 0;
    if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
      for (const item of value) if (!this.#walk(item, depth + 1)) return false;
      return true;
    }
    // oxlint-disable-next-line unicorn/no-instanceof-builtins -- a boxed string has a key for each of its characters
    if (value instanceof String) return this.#walk(value.valueOf(), depth);
    if (value instanceof Error) return this.#walk([value.message, value.stack, value.cause], depth);
    const keys = Object.keys(value);
    // Listing the keys is work even if the walk ends at the first.
    this.#values -= keys.length;
    for (const key of keys) {
      this.#values++;
      this.#bytes -= key.length;
      if (!this.#walk((value as Record<string, unknown>)[key], depth + 1)) return false;
    }
    return this.#bytes >= 0;
  }
}

export const TOO_FAST = 'This window is calling the host too fast. Try again in a moment.';

function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MiB`;
}
