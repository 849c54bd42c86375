const BURST = 10_000;
const PER_SECOND = 1000;
/** A message counts once more for each this many characters. */
const CHARACTERS_PER_EVENT = 4096;

/** How many more events the page in a web view may cause. It comes back with time. */
export class EventBudget {
  readonly #now: () => number;
  #left = BURST;
  #spentAt: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#spentAt = now();
  }

  /** Pays for an event with this many characters, and says whether there was enough. */
  spend(length: number): boolean {
    const now = this.#now();
    const earned = ((now - this.#spentAt) * PER_SECOND) / 1000;
    this.#left = Math.min(BURST, this.#left + earned) - 1 - Math.floor(length / CHARACTERS_PER_EVENT);
    this.#spentAt = now;
    return this.#left >= 0;
  }
}
