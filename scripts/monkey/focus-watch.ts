import type { Role } from '../../shared/semantics.ts';
import { descendants, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import type { WindowDriver } from '../../testing/driver/window-driver.ts';
import { nameOf } from './moves.ts';

/** What gives the focus back to where it was, which may be nowhere. */
const BORROWERS: ReadonlySet<Role> = new Set(['alertdialog', 'dialog', 'menu', 'menubar', 'search']);

/** Tells when a step leaves a window that had the focus on something with the focus on nothing. */
export class FocusWatch {
  /** The windows whose focus was on nothing before it was borrowed. */
  readonly #unfocused = new WeakSet<WindowDriver>();

  /** Call it before a step, and what it returns afterwards. */
  watch(ui: WindowDriver): (isPointing: boolean) => string[] {
    const before = ui.focused();
    if (!before) this.#unfocused.add(ui);
    else if (this.#unfocused.has(ui) && !isBorrowed(before, ui)) this.#unfocused.delete(ui);
    return (isPointing) => {
      if (!before || ui.focused() || this.#unfocused.has(ui)) return [];
      // Selecting labels takes the focus from a text control on purpose, and leaves the control as it was.
      const nodes = descendants(ui.tree());
      if (isPointing && nodes.some(({ key, editing, disabled }) => key === before.key && editing && !disabled))
        return [];
      if (!nodes.some(({ focusable }) => focusable === 'tab')) return [];
      return [`The focus was on the ${nameOf(before)}, and is now on nothing.`];
    };
  }
}

function isBorrowed({ key }: NodeSnapshot, ui: WindowDriver): boolean {
  const borrowers = descendants(ui.tree()).filter(({ role }) => BORROWERS.has(role));
  return borrowers.some((each) => descendants(each).some((node) => node.key === key));
}
