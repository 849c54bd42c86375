import { expect, test } from 'vitest';
import { parseShortcut } from '../../input/shortcut.ts';
import { isWindowKey } from './keyboard.ts';

test.each([
  [
    'linux',
    'Escape F5 Mod+S Mod+Enter Ctrl+Tab Mod+PageDown Alt+N',
    'A Enter Tab Mod+A Mod+Shift+Z Mod+ArrowLeft Ctrl+Alt+S',
  ],
  ['mac', 'Mod+S Mod+Alt+C', 'Alt+N Mod+V Alt+Backspace'],
])('on %s the window gets %s from an element, which keeps %s', (platform, given, kept) => {
  const goes = (keys) => isWindowKey({ type: 'key', ...parseShortcut(keys, platform) }, platform);
  expect(`${given} ${kept}`.split(' ').filter(goes).join(' ')).toBe(given);
});
