import { type Point, type Rect, sameRect } from '../../shared/geometry.ts';
import type { SemanticNode, WidgetAction } from '../../shared/semantics.ts';
import { noteIdOf, writeAttributes } from './attributes.ts';
import { PLATFORM_VIEW } from './foreign.ts';
import { isAdjustable, RangeInput } from './range-input.ts';
import { Scroller } from './scroller.ts';
import { type TextEvent, TextInput } from './text-input.ts';

const NO_OFFSET: Point = { x: 0, y: 0 };

/** The element of one semantic node. */
export class ShadowNode {
  readonly element: HTMLElement;
  readonly input: TextInput | undefined;
  readonly scroller: Scroller | undefined;
  node: SemanticNode;
  parent: ShadowNode | undefined;
  children: readonly ShadowNode[] = [];
  readonly #range: RangeInput | undefined;
  #text: Text | undefined;
  #note: HTMLElement | undefined;
  /** What the element's style says. Each write costs, even of the same value. */
  #placed: Partial<Rect> = {};

  constructor(node: SemanticNode, edit: (event: TextEvent) => void, act: (action: WidgetAction) => void) {
    this.node = node;
    this.input = node.editing && new TextInput(node, edit);
    this.#range = isAdjustable(node) ? new RangeInput(node, act) : undefined;
    this.element =
      (node.scroll ? undefined : this.input?.element) ?? this.#range?.element ?? document.createElement('div');
    this.scroller = node.scroll && new Scroller(this.element, () => this.children.forEach((child) => child.place()));
    // A text area can hold no tiles, so it stays in view inside a scroller that does.
    if (this.input) this.scroller?.content.append(this.input.element);
    this.#write(undefined);
  }

  /** The element that has the node's role, and takes the focus. */
  get control(): HTMLElement {
    return this.input?.element ?? this.element;
  }

  /** Holds the children, and the tiles of the node's layer. */
  get content(): HTMLElement {
    return this.scroller?.content ?? this.element;
  }

  /** The point of the node's content that is at the corner of `content`. */
  get origin(): Point {
    return this.scroller?.origin ?? NO_OFFSET;
  }

  /** Where the node is in its parent's `content`. If that is out of a scroller's reach, the element waits within it. */
  get position(): Point {
    const { x, y } = this.node.bounds;
    const origin = this.parent?.origin ?? NO_OFFSET;
    return { x: x - origin.x, y: y - origin.y };
  }

  /** Whether the element can stand for the node. An input or a scroller cannot become anything else. */
  suits(node: SemanticNode): boolean {
    return !node.editing === !this.input && !node.scroll === !this.scroller && !isAdjustable(node) === !this.#range;
  }

  update(node: SemanticNode): void {
    const previous = this.node;
    this.node = node;
    this.#write(previous);
    if (!sameRect(node.bounds, previous.bounds)) this.place();
  }

  place(): void {
    const { style } = this.element;
    const { bounds, sticky, stickyStart } = this.node;
    const { x, y } = this.parent?.scroller?.place(bounds) ?? bounds;
    const { width, height } = bounds;
    const placed = this.#placed;
    if (sticky) {
      style.marginLeft = `${x}px`;
      this.parent?.element.style.setProperty('--sticky-height', `${bounds.height}px`);
    } else if (stickyStart) {
      // A margin of any fixed length would keep it from moving that way.
      style.marginLeft = x > 0 ? 'auto' : '0';
    } else {
      if (x !== placed.x) style.left = `${x}px`;
      if (y !== placed.y) style.top = `${y}px`;
    }
    if (width !== placed.width) style.width = `${width}px`;
    if (height !== placed.height) style.height = `${height}px`;
    this.#placed = sticky || stickyStart ? { width, height } : { x, y, width, height };
  }

  /** Puts the children's elements in order, around any tiles, and says whether one that was there had to move. */
  setChildren(children: readonly ShadowNode[], isShadow: (element: Element) => boolean): boolean {
    const { content } = this;
    const nextFrom = (element: Element | null): Element | null =>
      element && !isShadow(element) ? nextFrom(element.nextElementSibling) : element;
    this.children = children;
    let moved = false;
    let cursor = nextFrom(content.firstElementChild);
    for (const child of children) {
      const { element } = child;
      const isNew = child.parent !== this;
      child.parent = this;
      if (isNew) child.place();
      // Moving an element takes its focus away and reloads a web page in it, so the others move around such a one.
      if (
        element === cursor ||
        (!isNew && (element.contains(document.activeElement) || element.querySelector(`.${PLATFORM_VIEW}`)))
      ) {
        cursor = nextFrom(element.nextElementSibling);
      } else {
        moved ||= element.isConnected;
        content.insertBefore(element, cursor);
      }
    }
    return moved;
  }

  /** Removes what the node keeps outside its element. */
  dispose(): void {
    this.#note?.remove();
    this.#note = undefined;
  }

  #write(previous: SemanticNode | undefined): void {
    const { element, node } = this;
    writeAttributes(this.control, node, previous);
    const noteId = noteIdOf(node);
    // A control can have no children.
    if (noteId)
      this.#note ??= document.body.appendChild(
        Object.assign(document.createElement('span'), { id: noteId, hidden: true }),
      );
    else this.dispose();
    if (this.#note && node.description !== this.#note.textContent) this.#note.textContent = node.description ?? '';
    this.input?.update(node);
    this.#range?.update(node);
    if (node.text !== previous?.text) {
      if (this.#text) this.#text.data = node.text ?? '';
      else this.content.prepend((this.#text = new Text(node.text)));
      element.classList.toggle('text', node.children.length === 0);
    }
    if (node.sticky !== previous?.sticky) element.classList.toggle('sticky', node.sticky === true);
    if (node.stickyStart !== previous?.stickyStart) element.classList.toggle('sticky-start', node.stickyStart === true);
    if (node.clip !== previous?.clip) {
      element.classList.toggle('clip', node.clip !== undefined);
      element.style.borderRadius = `${node.clip ?? 0}px`;
    }
  }
}
