import type { Input, WebContents } from 'electron';

/** A capital letter that is pressed with Mod and Shift, and a key that does the same by itself. */
export interface Shortcut {
  readonly letter: string;
  readonly plainKey?: string;
}

/** Calls back when a tool's shortcut is pressed in a page. The page never hears of the keys. */
export function onShortcut(contents: WebContents | undefined, shortcut: Shortcut, pressed: () => void): void {
  contents?.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || !matches(input, shortcut)) return;
    event.preventDefault();
    if (!input.isAutoRepeat) setImmediate(pressed);
  });
}

function matches({ key, code, control, meta, shift, alt }: Input, { letter, plainKey }: Shortcut): boolean {
  if (key === plainKey) return !control && !meta && !shift && !alt;
  // On a layout without Latin letters, the key's place decides.
  const isLetter = /^[ -~]$/.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
  return isLetter && shift && !alt && (process.platform === 'darwin' ? meta : control);
}
