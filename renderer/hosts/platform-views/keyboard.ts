import type { KeyInput, Platform } from '../../../shared/input.ts';
import { isModifierKey, isPlain, isTyping } from '../../input/keys.ts';
import { isForeign, PLATFORM_VIEW } from '../../shadow/foreign.ts';
import type { Shadow } from '../../shadow/shadow.ts';

const GUARD = 'tab-guard';
const FOCUSABLE = 'webview, a[href], button, input, select, textarea, [contenteditable], [tabindex], [controls]';
const CARET_KEY = /^(?:Arrow\w+|Home|End|Backspace|Delete)$/;

let isEntering = false;

/** Lies at one end of a platform view. The browser's own Tab starts from it on the way in, and reaches it on the way out. */
export function tabGuard(): HTMLElement {
  return Object.assign(document.createElement('span'), { className: GUARD, tabIndex: 0 });
}

/** The platform view whose node has the page's focus itself. */
function focusedView(): Element | null | undefined {
  const { activeElement } = document;
  return activeElement?.classList.contains('clip') ? activeElement.querySelector(`:scope > .${PLATFORM_VIEW}`) : null;
}

/** Readies the browser to Tab into a platform view, if the runtime has just focused one, and says whether it has. */
export function tabInto(isBackward: boolean): boolean {
  const guard = focusedView()?.[isBackward ? 'lastElementChild' : 'firstElementChild'];
  if (!(guard instanceof HTMLElement)) return false;
  isEntering = true;
  guard.focus({ preventScroll: true });
  isEntering = false;
  return true;
}

/** Whether a key that a platform view has left alone is the window's: Escape, or a shortcut that is not for editing. */
export function isWindowKey(input: KeyInput, platform: Platform): boolean {
  const { key, alt } = input;
  if (/^(?:Escape|F\d+)$/.test(key)) return true;
  const isForEditing = CARET_KEY.test(key) || (!alt && /^[acvxyz]$/i.test(key));
  return !isPlain(input) && !isTyping(input, platform) && !isModifierKey(key) && !isForEditing;
}

/** Keeps the runtime's focus and the browser's together at the edges of platform views. `tab` moves the runtime's on. */
export function followFocus(shadow: Shadow, tab: (isBackward: boolean) => void): void {
  const adopt = (target: Element): void => {
    const node = shadow.nodeAt(target);
    if (node && target === document.activeElement && !shadow.hasFocus(node.key))
      shadow.act(node.key, { type: 'focus' });
  };
  const focused = ({ target }: Event): void => {
    if (!(target instanceof HTMLElement) || isEntering) return;
    if (target.classList.contains(GUARD)) {
      const owner = target.parentElement?.parentElement;
      tab(target.previousSibling === null);
      // The view is the only stop.
      if (document.activeElement === target) owner?.focus({ preventScroll: true });
    } else if (isForeign(target)) {
      // A `<webview>` has no `focusin` for the shadow to hear.
      adopt(target);
    } else if (focusedView()) {
      // Tab, if that is what this is, has yet to carry the focus inside.
      setTimeout(enter);
    }
  };
  document.addEventListener('focus', focused, true);
}

function enter(): void {
  const first = focusedView()?.children[1]?.querySelector(`:is(${FOCUSABLE}):not(:disabled, [tabindex='-1'])`);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}
