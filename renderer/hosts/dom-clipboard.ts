import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { listen } from '../shadow/foreign.ts';
import type { Shadow } from '../shadow/shadow.ts';

const MIDDLE_BUTTON = 1;

/** Puts text on the clipboard, and says whether it could. The browser allows it only just after the user has done something. */
export function copyText(text: string): boolean {
  let hasCopied = false;
  const copy = (event: ClipboardEvent): void => {
    event.stopPropagation();
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    hasCopied = true;
  };
  window.addEventListener('copy', copy, true);
  // oxlint-disable-next-line typescript/no-deprecated -- its successor needs a permission, and pages get none
  document.execCommand('copy');
  window.removeEventListener('copy', copy, true);
  return hasCopied;
}

/** Cuts, copies and pastes for the runtime. The shadow's elements may hold only a part of a text, or a mask. */
export function listenForClipboard(shadow: Shadow, driver: HostRuntimeDriver): void {
  const copy = (event: ClipboardEvent): void => {
    shadow.adoptPending();
    const text = driver.runtime.selectedText();
    event.preventDefault();
    if (text === undefined) return;
    event.clipboardData?.setData('text/plain', text);
    // Selected labels cannot be cut, and what has the focus was not copied.
    if (event.type === 'cut' && driver.runtime.tree.pointer.selection.isEmpty)
      driver.input({ type: 'insert-text', text: '' });
  };
  listen(document, 'copy', copy);
  listen(document, 'cut', copy);
  // Chromium leaves its caret in a field that loses the focus to nothing, and fires no `copy` while that is a password's.
  listen(document, 'focusout', ({ target, relatedTarget }) => {
    if (!relatedTarget && target !== document.activeElement) getSelection()?.removeAllRanges();
  });

  // On Linux, releasing the middle button pastes into whatever has the focus, wherever the pointer is.
  let isAimedElsewhere = false;
  listen(document, 'pointerdown', ({ button, target, clientX: x, clientY: y }) => {
    if (button !== MIDDLE_BUTTON || !(target instanceof Element && target.matches('input, textarea'))) return;
    shadow.adoptPending();
    for (const type of ['pointer-down', 'pointer-up'] as const)
      driver.input({ type, x, y, clicks: 1, shift: false, ctrl: false, alt: false, meta: false });
  });
  listen(document, 'pointerup', ({ button, target }) => {
    if (button !== MIDDLE_BUTTON || target === document.activeElement) return;
    isAimedElsewhere = true;
    setTimeout(() => (isAimedElsewhere = false));
  });

  listen(document, 'paste', (event) => {
    shadow.adoptPending();
    event.preventDefault();
    const text = event.clipboardData?.getData('text/plain');
    if (text && !isAimedElsewhere) driver.input({ type: 'insert-text', text });
  });
}
