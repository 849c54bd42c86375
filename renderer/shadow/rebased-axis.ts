import { clamp, snap } from '../../shared/geometry.ts';

/**
 * The longest content that a DOM scroller is given. Browsers cap an element at 33 million device pixels,
 * and position in single precision, which is inexact long before that.
 */
export const MAX_DOM_EXTENT = 2 ** 20;

/** This near to either end, the DOM offset and the real one move together. */
const END_ZONE = 100_000;

/**
 * Maps one axis of content of any length onto a DOM scroller: the real offset is the DOM's plus `base`.
 * Ordinary scrolling leaves the base alone, so it is exact. A jump lands at the same share of the whole.
 */
export class RebasedAxis {
  base = 0;
  /** The DOM offset as last read or written. */
  dom = 0;
  #scale = 1;
  #domRange = 0;
  /** How much longer the real content is than the DOM's. */
  #excess = 0;

  get offset(): number {
    return this.dom + this.base;
  }

  /** Takes an offset that the DOM scroller has moved to by itself. */
  read(dom: number): void {
    if (Math.abs(dom - this.dom) > END_ZONE / 2) this.base = this.#baseAt(dom, this.#domRange);
    this.dom = dom;
  }

  /** Takes the runtime's view of the axis, and says whether the DOM scroller must be set to `dom`. */
  write(offset: number, viewLength: number, extent: number, scale: number): boolean {
    const isNewScale = scale !== this.#scale;
    this.#scale = scale;
    this.#excess = Math.max(0, extent - MAX_DOM_EXTENT);
    this.#domRange = extent - this.#excess - viewLength;

    const dom = offset - this.base;
    const lastBase = snap(this.#excess, scale);
    const runsOut =
      (dom < END_ZONE / 2 && this.base > 0) || (dom > this.#domRange - END_ZONE / 2 && this.base < lastBase);
    if (runsOut || isNewScale || this.base > lastBase) this.base = this.#baseAt(offset, extent - viewLength);

    if (Math.abs(offset - this.offset) * scale < 0.75) return false;
    this.dom = offset - this.base;
    return true;
  }

  /** The base that spreads the excess evenly between the two end zones of a range. */
  #baseAt(position: number, range: number): number {
    if (this.#excess === 0) return 0;
    return snap(this.#excess * clamp((position - END_ZONE) / (range - 2 * END_ZONE), 0, 1), this.#scale);
  }
}
