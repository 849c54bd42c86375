import { clamp } from '../../shared/geometry.ts';
import type { SemanticNode, WidgetAction } from '../../shared/semantics.ts';

/** How many increments cross the range of a widget that only takes values. */
const STOPS = 20;

/** Whether a node needs a RangeInput. An `<input>` can have no children. */
export function isAdjustable({ role, range, actions = [], editing, children }: SemanticNode): boolean {
  const adjusts = actions.some((type) => type === 'set-value' || type === 'increment' || type === 'decrement');
  return adjusts && (role === 'slider' || role === 'spinbutton') && !!range && !editing && children.length === 0;
}

/**
 * A real `<input type="range">`, the only element on which Chromium lets assistive technology set a number.
 * It reports an increment as a new value too, so the element's step is tiny, and a change by one step is an increment.
 */
export class RangeInput {
  readonly element: HTMLInputElement = Object.assign(document.createElement('input'), { type: 'range' });
  #node: SemanticNode;
  /** The element's value as last written, which it has rounded to a step. */
  #written = 0;

  constructor(node: SemanticNode, act: (action: WidgetAction) => void) {
    this.#node = node;
    this.element.addEventListener('input', () => {
      act(this.#requested());
      // If the model refused there is no commit, and the element would keep the value.
      this.update(this.#node);
    });
  }

  update(node: SemanticNode): void {
    this.#node = node;
    const { min = 0, max = 0, now = min } = node.range ?? {};
    // A power of ten keeps round numbers exact, and this one survives the 32-bit floats of the accessibility tree.
    const step = `1e${Math.min(0, Math.floor(Math.log10(max - min || 1)) - 4)}`;
    Object.assign(this.element, { min, max, step, value: now });
    // An input takes no name from its text.
    this.element.ariaLabel = node.label ?? node.text ?? null;
    this.#written = this.element.valueAsNumber;
  }

  #requested(): WidgetAction {
    const { valueAsNumber: value, step } = this.element;
    const change = value - this.#written;
    if (change === 0 || Math.abs(change) > 1.5 * Number(step)) return { type: 'set-value', value };
    const type = change > 0 ? 'increment' : 'decrement';
    if (this.#node.actions?.includes(type)) return { type };
    const { min = 0, max = 0 } = this.#node.range ?? {};
    return { type: 'set-value', value: clamp(this.#written + (Math.sign(change) * (max - min)) / STOPS, min, max) };
  }
}
