import type { TextEvent } from './text-input.ts';

/** The part of the EditContext API that is used here. TypeScript's DOM library does not have it yet. */
interface EditContext extends EventTarget {
  readonly selectionStart: number;
  readonly selectionEnd: number;
  updateControlBounds(bounds: DOMRect): void;
  updateSelectionBounds(bounds: DOMRect): void;
  updateCharacterBounds(start: number, bounds: DOMRect[]): void;
}

declare const EditContext: (new () => EditContext) | undefined;

interface TextUpdate extends Event {
  readonly text: string;
  readonly updateRangeStart: number;
  readonly updateRangeEnd: number;
}

interface BoundsRequest extends Event {
  readonly rangeStart: number;
  readonly rangeEnd: number;
}

/**
 * Lets an input method compose on a focused element that is no text control, such as a grid's cell. The first text opens
 * a control inside the element. Moving the page's focus there would end the composition, and Korean starts the next one
 * within the same keystroke, so the element stands in for the control until a press, a key that types no text, or another edit.
 */
export class TypingStart {
  readonly #send: (event: TextEvent) => void;
  #element: HTMLElement | undefined;
  #hasComposed = false;

  constructor(send: (event: TextEvent) => void) {
    this.#send = send;
  }

  /** Whether the element is taking the text of this control, and so must keep the page's focus. */
  standsFor(control: { readonly input?: unknown; readonly element: HTMLElement } | undefined): boolean {
    const element = this.#element;
    const isInside = control?.input !== undefined && element?.contains(control.element) === true;
    return this.#hasComposed && isInside && document.activeElement === element;
  }

  /** Readies an element for typing, in place of the last. */
  attach(element: HTMLElement | undefined): void {
    if (element === this.#element && !this.#hasComposed) return;
    const last = this.#element;
    this.#element = element;
    this.#hasComposed = false;
    if (last) Object.assign(last, { editContext: null });
    if (element && typeof EditContext !== 'undefined')
      Object.assign(element, { editContext: this.#listen(new EditContext(), element) });
  }

  #listen(context: EditContext, element: HTMLElement): EditContext {
    let isComposing = false;
    const send = (event: TextEvent): void => (this.#element === element ? this.#send(event) : undefined);
    const selection = (): { anchor: number; head: number } => ({
      anchor: context.selectionStart,
      head: context.selectionEnd,
    });
    context.addEventListener('compositionstart', () => {
      const isFirst = !this.#hasComposed;
      isComposing = this.#hasComposed = true;
      // The candidate window opens below the element.
      const bounds = element.getBoundingClientRect();
      context.updateControlBounds(bounds);
      context.updateSelectionBounds(bounds);
      // The control opens empty, so that it gets the first keystroke as it does all others.
      if (isFirst) send({ type: 'replace-text', from: 0, to: 0, text: '' });
    });
    context.addEventListener('textupdate', (event) => {
      const { text, updateRangeStart: from, updateRangeEnd: to } = event as TextUpdate;
      const composition = isComposing && text !== '' ? { from, to: from + text.length } : undefined;
      send({ type: 'replace-text', from, to, text, selection: selection(), composition });
    });
    context.addEventListener('compositionend', () => {
      isComposing = false;
      send({ type: 'set-selection', ...selection() });
    });
    context.addEventListener('characterboundsupdate', (event) => {
      const { rangeStart, rangeEnd } = event as BoundsRequest;
      const bounds = element.getBoundingClientRect();
      context.updateCharacterBounds(
        rangeStart,
        Array.from({ length: rangeEnd - rangeStart }, () => bounds),
      );
    });
    return context;
  }
}
