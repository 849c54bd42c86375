import type { HostWallClock } from '../../shared/clock.ts';
import type { Reach } from '../semantics/semantics-pass.ts';

/** Scrolling, or a stream of changes, has come to rest once nothing has happened for this long. */
const REST_MS = 50;
/** The steps of a live resize come further apart than those of a scroll. */
const RESIZE_REST_MS = 150;
/** The furthest that the semantic tree trails a model that changes on every frame. Frames closer than this are a run. */
export const MAX_TRAIL_MS = 200;
/** The same for rows that are out of view. */
const MAX_TRAIL_OUT_OF_VIEW_MS = 1000;
/** This many model changes in a run are published one by one. */
const FREE_CHANGES = 3;

/** Frames that follow each other for one cause. */
class Run {
  #last = -Infinity;
  #length = 0;
  #gap = 0;

  add(now: number): void {
    this.#gap = now - this.#last;
    this.#length = isWithin(this.#gap, MAX_TRAIL_MS) ? this.#length + 1 : 1;
    this.#last = now;
  }

  /** The wait between slow frames is no rest. Publishing in it would make them slower still. */
  isSteady(now: number): boolean {
    const rest = Math.min(Math.max(REST_MS, 2 * this.#gap), MAX_TRAIL_MS);
    return this.#length > FREE_CHANGES && isWithin(now - this.#last, rest);
  }
}

/**
 * Decides when semantic changes that no user action caused are published. Updating the accessibility tree costs more
 * than drawing, so rows that scroll past are never published, and a steady stream of changes is sampled.
 */
export class PublishPacer {
  readonly #clock: HostWallClock;
  readonly #publish: (reach: Reach) => void;
  readonly #scrolls = new Run();
  readonly #changes = new Run();
  #lastScroll = -Infinity;
  #hasScrolledSinceFrame = false;
  #lastResize = -Infinity;
  /** When the oldest unpublished model change happened. */
  #heldSince = Infinity;
  /** The same for rows that are out of view. */
  #outOfViewSince = Infinity;
  #cancelTimer: (() => void) | undefined;

  constructor(clock: HostWallClock, publish: (reach: Reach) => void) {
    this.#clock = clock;
    this.#publish = publish;
  }

  get isScrolling(): boolean {
    const now = this.#clock.now();
    return isWithin(now - this.#lastScroll, REST_MS) || this.#scrolls.isSteady(now);
  }

  /** The model has been changing on every frame. */
  get isStreaming(): boolean {
    return this.#changes.isSteady(this.#clock.now());
  }

  scrolled(): void {
    this.#lastScroll = this.#clock.now();
    this.#hasScrolledSinceFrame = true;
  }

  resized(): void {
    this.#lastResize = this.#clock.now();
  }

  /** Publishes for a frame that has just been built, now or later. */
  frame(modelChanged: boolean): void {
    const now = this.#clock.now();
    if (this.#hasScrolledSinceFrame && isWithin(now - this.#lastScroll, MAX_TRAIL_MS)) {
      this.#scrolls.add(now);
      // Nor is the time that the frame took.
      this.#lastScroll = now;
    }
    this.#hasScrolledSinceFrame = false;
    if (modelChanged) {
      this.#changes.add(now);
      this.#heldSince = Math.min(this.#heldSince, now);
    }
    this.#check();
  }

  /** All that was held back has been published. */
  published(): void {
    this.#heldSince = this.#outOfViewSince = Infinity;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  #check(): void {
    const isOverdue = this.#clock.now() - this.#heldSince >= MAX_TRAIL_MS - REST_MS;
    const isResizing = isWithin(this.#clock.now() - this.#lastResize, RESIZE_REST_MS);
    if (!this.isScrolling && !this.isStreaming && !isResizing) return this.#publish('all');
    if (isOverdue) {
      const since = Math.min(this.#outOfViewSince, this.#heldSince);
      if (!isWithin(this.#clock.now() - since, MAX_TRAIL_OUT_OF_VIEW_MS - MAX_TRAIL_MS)) return this.#publish('all');
      this.#publish('viewport');
      this.#outOfViewSince = since;
    }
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
