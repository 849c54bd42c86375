import type { KeyInput, Platform } from '../../shared/input.ts';

/** The key press that a shortcut such as `Mod+Shift+F` stands for. `Mod` is Cmd on macOS and Ctrl elsewhere. */
export function parseShortcut(shortcut: string, platform: Platform): Omit<KeyInput, 'type'> {
  const parts = shortcut.split(/\+(?!$)/);
  const key = parts.pop() ?? '';
  const has = (name: string): boolean => parts.some((part) => part.toLowerCase() === name);
  return {
    key: key === 'Space' ? ' ' : key,
    shift: has('shift'),
    alt: has('alt'),
    ctrl: has('ctrl') || (has('mod') && platform !== 'mac'),
    meta: has('meta') || (has('mod') && platform === 'mac'),
  };
}

export function matchesShortcut(shortcut: string, input: KeyInput, platform: Platform): boolean {
  const { key, shift, alt, ctrl, meta } = parseShortcut(shortcut, platform);
  const isSameKey = input.key.toLowerCase() === key.toLowerCase();
  return isSameKey && input.shift === shift && input.alt === alt && input.ctrl === ctrl && input.meta === meta;
}
