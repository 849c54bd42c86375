import type { KeyInput, Modifiers, Platform } from '../../shared/input.ts';

/** A key that types nothing, such as `Tab` or `F5`. Dead keys type accents, and Shift+Insert and Shift+Delete paste and cut. */
const NAMED_KEY = /^(?!(?:Dead|Insert|Delete)$)[A-Z][A-Za-z\d]+$/;

/** Whether a key edits the text of a focused text control, once the host has been left to handle it. */
export function isTyping({ key, ctrl, alt, meta }: KeyInput, platform: Platform): boolean {
  // Option types characters on macOS. Elsewhere Ctrl with Alt does, as AltGr.
  const isShortcut = meta || (platform === 'mac' ? ctrl : ctrl !== alt);
  return !isShortcut && !NAMED_KEY.test(key);
}

const NON_LATIN = /^[^\p{ASCII}\p{Script=Latin}]/u;

/** A press's key. Shortcuts are written in Latin letters, so on a layout without them the key's position decides. */
export function keyOfPress(key: string, code: string, { ctrl, alt, meta, shift }: Modifiers): string {
  // Ctrl with Alt is AltGr on Windows, which types a character.
  const isShortcut = meta || (ctrl && !alt);
  const letter = isShortcut && NON_LATIN.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (shift ? letter : letter?.toLowerCase()) ?? key;
}

/** The Menu key, or Shift+F10. */
export function opensContextMenu(input: KeyInput): boolean {
  return isPlain(input) && (input.key === 'ContextMenu' || (input.key === 'F10' && input.shift));
}

/** Insert and Caps Lock are among them because screen readers use those as modifiers, and let them through. */
const MODIFIER_KEY = /^(?:Shift|Control|Alt|AltGraph|Meta|CapsLock|Insert)$/;

/** Whether a key only gets ready for another, and so must not dismiss or cancel anything. */
export function isModifierKey(key: string): boolean {
  return MODIFIER_KEY.test(key);
}

/** Whether no modifier but Shift is held. */
export function isPlain({ ctrl, alt, meta }: Modifiers): boolean {
  return !ctrl && !alt && !meta;
}
