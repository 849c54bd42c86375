import { expect, test } from 'vitest';
import { keyOfPress } from './keys.ts';
import { parseShortcut } from './shortcut.ts';

test.each([
  ['Ctrl+а', 'KeyF', 'f'],
  ['Meta+Shift+Я', 'KeyZ', 'Z'],
  ['Ctrl+ש', 'KeyA', 'a'],
  ['а', 'KeyF', 'а'],
  ['Ctrl+Alt+€', 'KeyE', '€'],
  ['Ctrl+х', 'BracketLeft', 'х'],
  ['Ctrl+a', 'KeyQ', 'a'],
  ['Ctrl+,', 'KeyW', ','],
  ['Ctrl+ğ', 'KeyE', 'ğ'],
])('%s at %s is the key %s', (shortcut, code, expected) => {
  const press = parseShortcut(shortcut, 'linux');
  expect(keyOfPress(press.key, code, press)).toBe(expected);
});

test('a shortcut with a modifier that does not exist is refused, and not taken for the plain key', () => {
  expect(parseShortcut('Control+S', 'mac')).toMatchObject({ key: 'S', ctrl: true });
  expect(() => parseShortcut('CmdOrCtrl+S', 'mac')).toThrow('has "CmdOrCtrl"');
});

test.each(['Down', 'Esc', 'Mod+Up', 'Mod+Plus', 'enter', 'hello'])(
  '%s is refused, since no key has that name',
  (name) => {
    expect(() => parseShortcut(name, 'linux')).toThrow('which is not a key');
  },
);
