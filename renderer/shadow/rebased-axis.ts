import { clamp, snap } from '../../shared/geometry.ts';

/**
 * The longest content that a DOM scroller is given. Browsers cap an element at 33 million device pixels,
 * and position in single precision, which is inexact long before that.
 */
export const MAX_DOM_EXTENT = 2 ** 20;

/** This near to either end, the DOM offset and the real one move together. */
const END_ZONE = 100_000;

/** How far from either end of the DOM content an element waits that would lie beyond it. Ordinary scrolling is rebased long before. */
const PARKING = END_ZONE / 8;

/** Where an element lies along an axis of the real content. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/**
 * Maps one axis of content of any length onto a DOM scroller: the real offset is the DOM's plus `base`.
 * Ordinary scrolling leaves the base alone, so it is exact. A jump that shows an element lands on that element,
 * and any other at the same share of the whole.
 */
export class RebasedAxis {
  base = 0;
  /** The DOM offset as last read or written. */
  dom = 0;
  #scale = 1;
  #viewLength = 0;
  #domRange = 0;
  /** How much longer the real content is than the DOM's. */
  #excess = 0;

  get offset(): number {
    return this.dom + this.base;
  }

  /** Where an element starts in the DOM content: always somewhere that it can be scrolled to. */
  place(span: Span): number {
    return span.start - this.#baseFor(span);
  }

  /** Takes an offset that the DOM scroller has moved to by itself. `spans` gives the elements in it. */
  read(dom: number, spans: () => readonly Span[] = () => []): void {
    const distance = Math.abs(dom - this.dom);
    const target = distance > PARKING ? spans().find((span) => this.#isTarget(span, dom)) : undefined;
    if (target) this.base = this.#baseFor(target);
    else if (distance > END_ZONE / 2) this.base = this.#baseAt(dom, this.#domRange);
    this.dom = dom;
  }

  /** Takes the runtime's view of the axis, and says whether the DOM scroller must be set to `dom`. */
  write(offset: number, viewLength: number, extent: number, scale: number): boolean {
    const isNewScale = scale !== this.#scale;
    this.#scale = scale;
    this.#viewLength = viewLength;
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

  /** The base nearest to the present one that brings an element between the two parking places. */
  #baseFor({ start, length }: Span): number {
    const least = Math.min(start - (MAX_DOM_EXTENT - PARKING), this.#excess);
    const most = Math.max(start + length - PARKING, 0);
    return snap(clamp(this.base, least, most), this.#scale);
  }

  /** Whether a move to `dom` was aimed at an element. A long one is in view wherever a move ends, which tells nothing. */
  #isTarget(span: Span, dom: number): boolean {
    const start = this.place(span);
    return span.length < PARKING && start < dom + this.#viewLength && start + span.length > dom;
  }

  /** The base that spreads the excess evenly between the two end zones of a range. */
  #baseAt(position: number, range: number): number {
    if (this.#excess === 0) return 0;
    return snap(this.#excess * clamp((position - END_ZONE) / (range - 2 * END_ZONE), 0, 1), this.#scale);
  }
}
