import { isForeign } from '../shadow/foreign.ts';
import type { Cursor } from '../view/widget.ts';

/**
 * Gives the pointer its shape through the element under it. The property is inherited, so a change on the root would
 * have the browser work out the style of the whole shadow again.
 */
export class DomCursor {
  #cursor: Cursor = 'default';
  #wanted: HTMLElement;
  #holder: HTMLElement | undefined;

  constructor(root: HTMLElement) {
    this.#wanted = root;
    root.addEventListener('mouseover', ({ target, buttons }) => {
      // A drag keeps one shape over many elements.
      this.#wanted = buttons === 0 && target instanceof HTMLElement && !isForeign(target) ? target : root;
      // The move that follows often changes the shape, and the last one is then never written here.
      if (this.#holder) requestAnimationFrame(() => this.set(this.#cursor));
    });
  }

  set(cursor: Cursor): void {
    const holder = cursor === 'default' ? undefined : this.#wanted;
    if (holder !== this.#holder) this.#holder?.style.removeProperty('cursor');
    if (holder) holder.style.cursor = cursor;
    this.#holder = holder;
    this.#cursor = cursor;
  }
}
