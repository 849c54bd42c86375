import type { ReplaceText, SetSelection, TextSelection } from '../../shared/input.ts';
import type { SemanticNode } from '../../shared/semantics.ts';
import { rangeOf } from '../text/editing.ts';
import { changeBetween } from './text-change.ts';

/**
 * Keeps a real `<input>` in step with a text control. The browser does what only it can (typing, input methods,
 * the clipboard), and each result goes to the runtime as a replacement.
 */
export class TextInput {
  readonly element: HTMLInputElement = document.createElement('input');
  readonly #send: (event: ReplaceText | SetSelection) => void;
  #node: SemanticNode | undefined;
  /** The element's selection as last read or written. */
  #selection: TextSelection = { anchor: 0, head: 0 };
  #isComposing = false;

  constructor(send: (event: ReplaceText | SetSelection) => void) {
    this.#send = send;
    const { element } = this;
    element.autocomplete = 'off';
    element.addEventListener('beforeinput', (event) => {
      this.adoptSelection();
      // The control keeps its own history, because the element's is lost whenever the model rewrites the text.
      if (event.inputType.startsWith('history')) event.preventDefault();
      else if (this.#node?.editing?.isPassword && event.cancelable && event.data) {
        // A password never enters the element, whose value ARIA snapshots print.
        event.preventDefault();
        this.#send({ type: 'replace-text', ...rangeOf(this.#selection), text: event.data });
      }
    });
    element.addEventListener('input', (event) => this.#edited(event));
    element.addEventListener('selectionchange', () => this.adoptSelection());
    element.addEventListener('compositionstart', () => {
      this.adoptSelection();
      this.#isComposing = true;
    });
    element.addEventListener('compositionend', () => {
      this.#isComposing = false;
      this.#send({ type: 'set-selection', ...this.#readSelection() });
      this.#write();
    });
  }

  update(node: SemanticNode): void {
    const previous = this.#node?.editing;
    this.#node = node;
    if (!node.editing) return;
    const { box, font, selection } = node.editing;
    const { style } = this.element;
    style.font = font;
    style.padding = `0 ${node.bounds.width - box.x - box.width}px 0 ${box.x}px`;
    // A selection made from outside, as Playwright's `fill` does, must survive commits that are about something else.
    const isSameSelection =
      previous?.selection.anchor === selection.anchor && previous.selection.head === selection.head;
    if (!isSameSelection || this.element.value !== node.value) this.#write();
  }

  /** Tells the runtime of a selection that something else has made in the element. */
  adoptSelection(): void {
    if (this.#isComposing || document.activeElement !== this.element) return;
    const { anchor, head } = this.#selection;
    const selection = this.#readSelection();
    if (selection.anchor !== anchor || selection.head !== head) this.#send({ type: 'set-selection', ...selection });
  }

  #edited(event: Event): void {
    const { value } = this.element;
    const selection = this.#readSelection();
    const change = changeBetween(this.#node?.value ?? '', value, selection.head);
    const composed = this.#isComposing && event instanceof InputEvent ? event.data : null;
    const from = composed ? value.lastIndexOf(composed, selection.head) : -1;
    const composition = composed && from >= 0 ? { from, to: from + composed.length } : undefined;
    this.#send({ type: 'replace-text', ...change, selection, composition });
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
    const { value = '', editing } = this.#node ?? {};
    if (!editing || this.#isComposing) return;
    if (element.value !== value) element.value = value;
    const { anchor, head } = editing.selection;
    const current = this.#readSelection();
    if (current.anchor !== anchor || current.head !== head) {
      element.setSelectionRange(Math.min(anchor, head), Math.max(anchor, head), head < anchor ? 'backward' : 'forward');
      this.#readSelection();
    }
    if (editing.scrollX > 0) element.scrollLeft = editing.scrollX;
  }
}
