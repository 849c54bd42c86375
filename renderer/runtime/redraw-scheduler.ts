/** Asks the host to call back before it next paints, and returns a function that withdraws the request. */
export type RequestFrame = (callback: () => void) => () => void;

/** Turns any number of requests into one frame, and none into none. */
export class RedrawScheduler {
  readonly #requestFrame: RequestFrame;
  readonly #draw: () => void;
  #cancel: (() => void) | undefined;
  #isDrawing = false;

  constructor(requestFrame: RequestFrame, draw: () => void) {
    this.#requestFrame = requestFrame;
    this.#draw = draw;
  }

  /** A request made while drawing is dropped: the frame under way already takes in what it is about. */
  request(): void {
    if (!this.#isDrawing) this.#cancel ??= this.#requestFrame(() => this.drawNow());
  }

  drawNow(): void {
    this.cancel();
    this.#isDrawing = true;
    try {
      this.#draw();
    } finally {
      this.#isDrawing = false;
    }
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
