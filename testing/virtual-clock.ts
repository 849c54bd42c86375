import { setImmediate as nextTurn } from 'node:timers/promises';
import type { HostWallClock } from '../shared/clock.ts';

interface Timer {
  readonly at: number;
  readonly callback: () => void;
}

/** A clock that moves only when a test says so. */
export class VirtualClock implements HostWallClock {
  readonly #timers = new Set<Timer>();
  #now = Date.UTC(2030, 0, 1);

  get pendingTimers(): number {
    return this.#timers.size;
  }

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, callback: () => void): () => void {
    // As with `setTimeout`, a delay that has passed is none. The clock would otherwise go back for it.
    const timer = { at: this.#now + Math.max(0, milliseconds || 0), callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Moves time on, and runs the timers that fall due in order. */
  async advance(milliseconds: number): Promise<void> {
    if (!(milliseconds >= 0 && milliseconds < Infinity))
      throw new RangeError(`A clock advances by a finite time of 0 ms or more, not by ${milliseconds}.`);
    const end = this.#now + milliseconds;
    for (let next = this.#earliest(); next && next.at <= end; next = this.#earliest()) {
      this.#timers.delete(next);
      this.#now = next.at;
      next.callback();
      // What a timer sends must be answered before the next falls due, or a healthy page would seem to have hung.
      await nextTurn();
    }
    this.#now = end;
  }

  #earliest(): Timer | undefined {
    return [...this.#timers].sort((a, b) => a.at - b.at)[0];
  }
}
