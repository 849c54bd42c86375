import type { Point, Rect, Size } from '../../shared/geometry.ts';
import { MAX_DOM_EXTENT, RebasedAxis, type Span } from './rebased-axis.ts';

const across = ({ x, width }: Rect): Span => ({ start: x, length: width });
const down = ({ y, height }: Rect): Span => ({ start: y, length: height });

/** Makes a shadow element a real scroller, which the compositor moves together with the tiles inside it. */
export class Scroller {
  readonly content: HTMLElement = document.createElement('div');
  readonly #element: HTMLElement;
  readonly #rebased: () => void;
  readonly #x = new RebasedAxis();
  readonly #y = new RebasedAxis();
  #extent: Size | undefined;

  /** `rebased` is called when `origin` or the extent has changed, and all that is in `content` must move. */
  constructor(element: HTMLElement, rebased: () => void) {
    this.#element = element;
    this.#rebased = rebased;
    this.content.className = 'content';
    this.content.role = 'none';
    element.classList.add('scroller');
    element.append(this.content);
  }

  /** The point of the real content that is at the corner of `content`. */
  get origin(): Point {
    return { x: this.#x.base, y: this.#y.base };
  }

  /** Where in `content` to put an element that has these bounds in the real content. */
  place(bounds: Rect): Point {
    return { x: this.#x.place(across(bounds)), y: this.#y.place(down(bounds)) };
  }

  /** The real offset, if the element has scrolled by itself since it was last read or set. `children` gives the bounds of what it holds. */
  read(children: () => readonly Rect[]): Point | undefined {
    const { scrollLeft, scrollTop } = this.#element;
    if (Math.abs(scrollLeft - this.#x.dom) < 0.3 && Math.abs(scrollTop - this.#y.dom) < 0.3) return undefined;
    this.#moving(() => {
      this.#x.read(scrollLeft, () => children().map(across));
      this.#y.read(scrollTop, () => children().map(down));
    });
    return { x: this.#x.offset, y: this.#y.offset };
  }

  /** Follows the runtime. An offset that the element already has is not set again, which would stop its momentum. */
  write(offset: Point, view: Size, extent: Size): void {
    const isNewExtent = extent.width !== this.#extent?.width || extent.height !== this.#extent.height;
    if (isNewExtent) {
      this.#extent = extent;
      this.content.style.width = `${Math.min(extent.width, MAX_DOM_EXTENT)}px`;
      this.content.style.height = `${Math.min(extent.height, MAX_DOM_EXTENT)}px`;
    }
    this.#moving(() => {
      if (this.#x.write(offset.x, view.width, extent.width, devicePixelRatio)) this.#element.scrollLeft = this.#x.dom;
      if (this.#y.write(offset.y, view.height, extent.height, devicePixelRatio)) this.#element.scrollTop = this.#y.dom;
    });
    if (isNewExtent) this.#rebased();
  }

  /** Puts the offset back after the element was moved in the DOM, which resets it. */
  restore(): void {
    this.#element.scrollTo(this.#x.dom, this.#y.dom);
  }

  #moving(change: () => void): void {
    const { x, y } = this.origin;
    change();
    if (x !== this.#x.base || y !== this.#y.base) this.#rebased();
  }
}
