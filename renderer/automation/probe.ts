import type { DriverInput, PageEvent } from '../../shared/automation/protocol.ts';
import { INTENTS } from '../../shared/commands.ts';
import type { KeyInput, Modifiers } from '../../shared/input.ts';
import { findByShortcut } from '../input/shortcut.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';

export const NO_MODIFIERS: Modifiers = { shift: false, ctrl: false, alt: false, meta: false };

/** Arms a window's diagnostics until the returned function is called. The first event holds the whole tree. */
export function watchPage(driver: HostRuntimeDriver, emit: (event: PageEvent) => void): () => void {
  let hasBegun = false;
  const stop = driver.observe({
    committed: (commit) => (hasBegun ? emit({ type: 'commit', commit }) : undefined),
    presented: () => (hasBegun ? emit({ type: 'frame', count: driver.frameCount }) : undefined),
  });
  driver.flush();
  hasBegun = true;
  emit({ type: 'tree', commit: driver.runtime.semantics.whole() });
  emit({ type: 'frame', count: driver.frameCount });
  return stop;
}

/** Cuts, copies or pastes in the focused control. Only a host with a clipboard of its own has one. */
export type EditClipboard = (intent: 'cut' | 'copy' | 'paste') => void;

/** Gives a window input as a user would. */
export function sendInput(driver: HostRuntimeDriver, events: readonly DriverInput[], clipboard?: EditClipboard): void {
  for (const event of events) {
    if (event.type === 'typing') for (const character of event.text) typeCharacter(driver, character);
    else if (!driver.input(event) && event.type === 'key') pressInBrowser(driver, event, clipboard);
  }
}

/** A key that nothing takes is typed, as the browser would do. */
function typeCharacter(driver: HostRuntimeDriver, character: string): void {
  const key = character === '\n' ? 'Enter' : character;
  if (driver.input({ type: 'key', key, ...NO_MODIFIERS }) || key !== character) return;
  if (driver.runtime.tree.focus.node?.behavior.takesText) driver.input({ type: 'insert-text', text: character });
}

const CLIPBOARD_KEYS = (['cut', 'copy', 'paste'] as const).map((intent) => ({ intent, ...INTENTS[intent] }));
const PC_CLIPBOARD_KEYS = [
  ...CLIPBOARD_KEYS,
  { intent: 'cut', shortcut: 'Shift+Delete' },
  { intent: 'copy', shortcut: 'Ctrl+Insert' },
  { intent: 'paste', shortcut: 'Shift+Insert' },
] as const;

/** Does what the browser would with a key that the runtime has left to it. */
function pressInBrowser(driver: HostRuntimeDriver, input: KeyInput, clipboard: EditClipboard | undefined): void {
  const { focus, host } = driver.runtime.tree;
  const shortcuts = host.platform === 'mac' ? CLIPBOARD_KEYS : PC_CLIPBOARD_KEYS;
  const intent = findByShortcut(shortcuts, input, host.platform)?.intent;
  if (intent) return clipboard?.(intent);
  // In a field, Up and Down go to its ends if nothing around it has wanted them.
  const key = input.key === 'ArrowUp' ? 'Home' : input.key === 'ArrowDown' ? 'End' : undefined;
  if (key && focus.node?.behavior.takesText && !input.alt && !input.meta) driver.input({ ...input, key });
}
