import type { HostWallClock } from '../../shared/clock.ts';

/** Scrolling has come to rest once it has not moved for this long. Frames that follow closer than this are a run. */
const REST_MS = 50;
/** The furthest that the semantic tree trails a model that changes on every frame. */
const MAX_TRAIL_MS = 200;
/** This many model changes in a run are published one by one. */
const FREE_CHANGES = 3;

/**
 * Decides when semantic changes that no user action caused are published. Updating the accessibility tree costs more
 * than drawing, so rows that scroll past are never published, and a steady stream of changes is sampled.
 */
export class PublishPacer {
  readonly #clock: HostWallClock;
  readonly #publish: () => void;
  #lastScroll = -Infinity;
  #lastChange = -Infinity;
  #runLength = 0;
  /** When the oldest unpublished model change happened. */
  #heldSince = Infinity;
  #cancelTimer: (() => void) | undefined;

  constructor(clock: HostWallClock, publish: () => void) {
    this.#clock = clock;
    this.#publish = publish;
  }

  get isScrolling(): boolean {
    return isWithin(this.#clock.now() - this.#lastScroll, REST_MS);
  }

  scrolled(): void {
    this.#lastScroll = this.#clock.now();
  }

  /** Publishes for a frame that has just been built, now or later. */
  frame(modelChanged: boolean): void {
    const now = this.#clock.now();
    if (modelChanged) {
      this.#runLength = isWithin(now - this.#lastChange, REST_MS) ? this.#runLength + 1 : 1;
      this.#lastChange = now;
      this.#heldSince = Math.min(this.#heldSince, now);
    }
    this.#check();
  }

  /** All that was held back has been published. */
  published(): void {
    this.#heldSince = Infinity;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  #check(): void {
    const now = this.#clock.now();
    const isStreaming = this.#runLength > FREE_CHANGES && isWithin(now - this.#lastChange, REST_MS);
    if ((!this.isScrolling && !isStreaming) || now - this.#heldSince >= MAX_TRAIL_MS - REST_MS) return this.#publish();
    this.#cancelTimer ??= this.#clock.after(REST_MS, () => {
      this.#cancelTimer = undefined;
      this.#check();
    });
  }
}

/** A wall clock can be set back, which must not look like a recent event. */
function isWithin(elapsed: number, limit: number): boolean {
  return elapsed >= 0 && elapsed < limit;
}
