import type { Platform } from '../../../shared/input.ts';
import { parseShortcut } from '../../input/shortcut.ts';

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

const PC_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...ARROWS, ' ': 'Space', Escape: 'Esc', Delete: 'Del', PageUp: 'PgUp', PageDown: 'PgDn' }),
);

const MAC_KEYS: ReadonlyMap<string, string> = new Map([
  ...PC_KEYS,
  ...Object.entries({ Enter: '↩', Backspace: '⌫', Delete: '⌦', Tab: '⇥' }),
]);

/** A shortcut such as `Mod+Shift+S` as the platform's own menus write it: `Ctrl+Shift+S`, or `⇧⌘S`. */
export function shortcutLabel(shortcut: string, platform: Platform): string {
  const { key, ctrl, alt, shift, meta } = parseShortcut(shortcut, platform);
  const isMac = platform === 'mac';
  const name = (isMac ? MAC_KEYS : PC_KEYS).get(key) ?? (/^[a-z]$/.test(key) ? key.toUpperCase() : key);
  const modifiers = isMac
    ? [ctrl && '⌃', alt && '⌥', shift && '⇧', meta && '⌘']
    : [meta && (platform === 'windows' ? 'Win' : 'Super'), ctrl && 'Ctrl', alt && 'Alt', shift && 'Shift'];
  return [...modifiers, name].filter(Boolean).join(isMac ? '' : '+');
}
