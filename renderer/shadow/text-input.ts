import { clamp } from '../../shared/geometry.ts';
import type { InsertText, ReplaceText, SetSelection, TextSelection } from '../../shared/input.ts';
import type { SemanticNode, TextEditing } from '../../shared/semantics.ts';
import { graphemeEnd, graphemeStart } from '../text/boundaries.ts';
import { rangeOf } from '../text/editor.ts';
import { partAround } from '../text/line-part.ts';
import { changeBetween } from './text-change.ts';

export type TextEvent = ReplaceText | InsertText | SetSelection;

/** Longer text goes straight to the runtime, because the element would lay all of it out. */
const MAX_NATIVE_INSERTION = 1024;

/**
 * Keeps a real `<input>` or `<textarea>` in step with a text control. The browser does what only it can, which is typing
 * and input methods, and each result goes to the runtime as a replacement.
 */
export class TextInput {
  readonly element: HTMLInputElement | HTMLTextAreaElement;
  readonly #send: (event: TextEvent) => void;
  #node: SemanticNode;
  /** The element's text and selection as last read or written, and where in the control's text it starts. */
  #text = '';
  #selection: TextSelection = { anchor: 0, head: 0 };
  #from = 0;
  /** The control's selection that the element's stands for. It can reach past the element's text. */
  #whole: TextSelection = { anchor: 0, head: 0 };
  #isComposing = false;
  /** Set while the runtime handles an edit that the element has made. */
  #isEditing = false;
  /** Where the edit under way starts. For a composition, the browser selects what it is about to replace. */
  #insertsAt = 0;
  #style = '';
  #scroll = { left: 0, top: 0 };

  constructor(node: SemanticNode, send: (event: TextEvent) => void) {
    this.#node = node;
    this.#send = send;
    this.element = document.createElement(node.editing?.multiline ? 'textarea' : 'input');
    this.element.autocomplete = 'off';
    const element: HTMLElement = this.element;
    element.addEventListener('beforeinput', (event) => this.#willEdit(event));
    element.addEventListener('input', (event) => this.#edited(event));
    element.addEventListener('selectionchange', () => this.adoptSelection());
    element.addEventListener('focusout', ({ relatedTarget }) => relatedTarget && this.#releaseSelection());
    element.addEventListener('compositionstart', () => {
      this.adoptSelection();
      this.#makeRoom();
      this.#isComposing = true;
    });
    element.addEventListener('compositionend', () => {
      this.#isComposing = false;
      this.#send({ type: 'set-selection', ...this.#whole });
      this.#write();
    });
  }

  update(node: SemanticNode): void {
    const previous = this.#node.editing;
    this.#node = node;
    const { editing } = node;
    if (!editing) return;
    this.#setStyle(editing);
    if (this.#isComposing && previous?.composition && !editing.composition && !this.#isEditing) this.#interrupt();
    if (this.#isComposing && editing.composition) {
      // The model has changed the text before the composition.
      this.#from += editing.selection.head - this.#whole.head;
      this.#whole = editing.selection;
    }
    // A selection made from outside, as Playwright's `fill` does, must survive commits that are about something else.
    const isSame =
      previous?.selection.anchor === editing.selection.anchor && previous.selection.head === editing.selection.head;
    const { value, from } = heldBy(node);
    if (!isSame || !this.element.isConnected || this.#text !== value || this.#from !== from) this.#write();
    else this.#setScroll(editing, false);
  }

  /** Tells the runtime of a selection that something else has made in the element. */
  adoptSelection(): void {
    if (this.#isComposing || document.activeElement !== this.element) return;
    const last = this.#selection;
    const { anchor, head } = this.#readSelection();
    if (anchor === last.anchor && head === last.head) return;
    // Whoever selects all of a window onto a longer text means all of that text.
    const isAll = Math.abs(head - anchor) === this.#text.length;
    const { value, length } = heldBy(this.#node);
    this.#whole =
      isAll && (length > value.length || this.#node.editing?.multiline)
        ? { anchor: 0, head: length }
        : { anchor: this.#from + anchor, head: this.#from + head };
    this.#send({ type: 'set-selection', ...this.#whole });
  }

  /** Chromium leaves the page's selection in a control that loses the focus, and would insert text there. */
  #releaseSelection(): void {
    const selection = document.getSelection();
    if (selection?.anchorNode?.childNodes[selection.anchorOffset] === this.element) selection.removeAllRanges();
  }

  /** Removes a selection that reaches past the element's text, so that the window moves before the composition starts. */
  #makeRoom(): void {
    const { from, to } = rangeOf(this.#whole);
    if (from >= this.#from && to <= this.#from + this.#text.length) return;
    this.#send({ type: 'replace-text', from, to, text: '', composition: { from, to: from } });
  }

  /** Ends a composition that the model or the pointer has ended. Only a change of focus tells the input method. */
  #interrupt(): void {
    const hasFocus = document.activeElement === this.element;
    this.element.blur();
    this.#isComposing = false;
    if (hasFocus) this.element.focus({ preventScroll: true });
  }

  #willEdit(event: InputEvent): void {
    this.adoptSelection();
    // The control keeps its own history, because the element's is lost whenever the model rewrites the text.
    if (event.inputType.startsWith('history')) return event.preventDefault();
    this.#insertsAt = this.element.selectionStart ?? 0;
    const text = event.data ?? '';
    // A password never enters the element, whose value ARIA snapshots print.
    const bypasses = this.#node.editing?.isPassword
      ? text !== ''
      : text.length > MAX_NATIVE_INSERTION || text.includes('\n');
    if (!bypasses || !event.cancelable) return;
    event.preventDefault();
    this.#send({ type: 'insert-text', text });
  }

  #edited(event: Event): void {
    const { value } = this.element;
    const [before, replaced, whole] = [this.#text, rangeOf(this.#selection), rangeOf(this.#whole)];
    this.#isComposing ||= event instanceof InputEvent && event.isComposing;
    const composed = this.#isComposing && event instanceof InputEvent ? (event.data ?? '') : '';
    const [start, end] = [this.#insertsAt, this.#insertsAt + composed.length];
    // Chromium has worked the caret out before `#makeRoom` changed the text.
    const { head } = this.#readSelection();
    if (composed && (head < start || head > end)) this.element.setSelectionRange(end, end);
    const selection = this.#readSelection();
    const change = changeBetween(before, value, selection.head, replaced);
    // A selection that reaches past the element's text goes as a whole.
    const takesSelection = whole.from < whole.to && change.from <= replaced.from && replaced.to <= change.to;
    const from = Math.min(this.#from + change.from, takesSelection ? whole.from : Infinity);
    const to = Math.max(this.#from + change.to, takesSelection ? whole.to : 0);
    this.#text = value;
    this.#from = from - change.from;
    this.#whole = { anchor: this.#from + selection.anchor, head: this.#from + selection.head };

    const composition = composed ? { from: this.#from + start, to: this.#from + end } : undefined;
    this.#isEditing = true;
    this.#send({ type: 'replace-text', from, to, text: change.text, selection: this.#whole, composition });
    this.#isEditing = false;
    // If the model refused the edit there is no commit, and the element would keep it.
    this.#write();
  }

  #readSelection(): TextSelection {
    const { selectionStart, selectionEnd, selectionDirection } = this.element;
    const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0];
    return (this.#selection =
      selectionDirection === 'backward' ? { anchor: end, head: start } : { anchor: start, head: end });
  }

  /** Setting the value or the selection would end a composition, so both wait until it has ended. */
  #write(): void {
    const { element } = this;
    const { editing } = this.#node;
    if (!editing) return;
    const held = heldBy(this.#node);
    const { value } = held;
    const isNewText = !this.#isComposing && this.#text !== value;
    if (!this.#isComposing) {
      if (isNewText) element.value = this.#text = value;
      this.#from = held.from;
      this.#whole = editing.selection;
      const { anchor, head } = selectionWithin(held, editing.selection);
      const current = this.#readSelection();
      if (current.anchor !== anchor || current.head !== head) {
        element.setSelectionRange(
          Math.min(anchor, head),
          Math.max(anchor, head),
          head < anchor ? 'backward' : 'forward',
        );
        this.#readSelection();
      }
    }
    this.#setScroll(editing, isNewText);
  }

  /** Lays the element's text over the drawn text, so that an input method's window opens at the drawn caret. */
  #setStyle({ box, font, direction, multiline }: TextEditing): void {
    const { width, height } = this.#node.bounds;
    // Padding below lets the text scroll as far as the drawn text has.
    const [top, bottom] = !multiline ? [0, 0] : box.y < 0 ? [0, height] : [Math.min(box.y, height), 0];
    const padding = `${top}px ${width - box.x - box.width}px ${bottom}px ${box.x}px`;
    const style = {
      font,
      padding,
      direction,
      ...(multiline && { lineHeight: `${multiline.lineHeight}px`, width: `${width}px`, height: `${height}px` }),
    };
    if (this.#style !== (this.#style = JSON.stringify(style))) Object.assign(this.element.style, style);
  }

  /** Scrolling makes the browser lay the page out at once, so it is done only when it may be needed. */
  #setScroll({ scrollX, box, multiline }: TextEditing, isNewText: boolean): void {
    const scroll = { left: scrollX, top: multiline ? Math.max(0, -box.y) : 0 };
    const hasMoved = scroll.left !== this.#scroll.left || scroll.top !== this.#scroll.top;
    if (!this.element.isConnected || !(hasMoved || (isNewText && (scroll.left || scroll.top)))) return;
    this.element.scrollTo((this.#scroll = scroll));
  }
}

/** A part of a control's text, where that starts, and the length of the whole. */
interface Held {
  readonly value: string;
  readonly from: number;
  readonly length: number;
}

/** What a control's element holds. A text area publishes only that, and a field all of its text. */
function heldBy({ value = '', editing }: SemanticNode): Held {
  if (editing?.multiline) return { ...editing.multiline, value };
  const { from, to } = partAround(value, editing?.selection.head ?? 0);
  return { value: value.slice(from, to), from, length: value.length };
}

/** The part of a control's selection that is in its element's text. That is all of it only if the whole text is selected. */
function selectionWithin({ value, from, length }: Held, selection: TextSelection): TextSelection {
  const [anchor = 0, head = 0] = [selection.anchor, selection.head].map((at) => clamp(at - from, 0, value.length));
  // Otherwise selecting all in the element, as Playwright's `fill` does, would change nothing and go unnoticed.
  if (Math.abs(head - anchor) < value.length || Math.abs(selection.head - selection.anchor) === length)
    return { anchor, head };
  return { anchor: anchor < head ? graphemeEnd(value, 0) : graphemeStart(value, anchor - 1), head };
}
