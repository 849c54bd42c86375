import type { KeyInput, Platform } from '../../shared/input.ts';

const MODIFIERS: ReadonlySet<string> = new Set(['mod', 'ctrl', 'alt', 'shift', 'meta']);

/** The keys that are not a character, as a keyboard event names them. Any other name would match no press. */
const NAMED_KEY = new RegExp(
  `^(?:${[
    'Enter|Tab|Space|Escape|Backspace|Delete|Insert|Home|End|Page(?:Up|Down)|Arrow(?:Up|Down|Left|Right)|F\\d\\d?',
    'Shift|Control|Alt|AltGraph|Meta|(?:Caps|Num|Scroll)Lock|ContextMenu|PrintScreen|Pause|Help|Clear',
    'Dead|Compose|Process|Unidentified|(?:Audio|Browser|Launch|Media)\\w+',
    '(?:Hangul|Hanja|Kana|Kanji)Mode|(?:Non)?Convert|Eisu|Hiragana(?:Katakana)?|Katakana|Hankaku|Zenkaku(?:Hankaku)?',
  ].join('|')})$`,
);

/** The key press that a shortcut such as `Mod+Shift+F` stands for. `Mod` is Cmd on macOS and Ctrl elsewhere. */
export function parseShortcut(shortcut: string, platform: Platform): Omit<KeyInput, 'type'> {
  const parts = shortcut.split(/\+(?!$)/);
  const key = parts.pop() ?? '';
  const held = parts.map((part) => part.toLowerCase().replace('control', 'ctrl'));
  const unknown = parts.find((_, index) => !MODIFIERS.has(held[index] ?? ''));
  if (unknown !== undefined)
    throw new Error(`The shortcut "${shortcut}" has "${unknown}", which is not Mod, Ctrl, Alt, Shift or Meta.`);
  if (/^[ -~]{2,}$/.test(key) && !NAMED_KEY.test(key))
    throw new Error(
      `The shortcut "${shortcut}" ends in "${key}", which is not a key. Write one character, or a name such as Enter, Escape, Space, ArrowUp, PageDown or F2.`,
    );
  const has = (name: string): boolean => held.includes(name);
  return {
    key: key === 'Space' ? ' ' : key,
    shift: has('shift'),
    alt: has('alt'),
    ctrl: has('ctrl') || (has('mod') && platform !== 'mac'),
    meta: has('meta') || (has('mod') && platform === 'mac'),
  };
}

/** The US layout's symbols, by the place of their keys. */
const US_SYMBOLS: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
};

/**
 * The candidate that a key press means, on any layout. The character comes first, with or without the Shift that a
 * layout needs for a symbol or a digit. Failing that, a key counts by its place: in the row of digits, which French has
 * under Shift, and wherever it types a letter that is not ASCII.
 */
export function findByShortcut<Candidate extends { readonly shortcut?: string }>(
  candidates: readonly Candidate[],
  input: KeyInput,
  platform: Platform,
): Candidate | undefined {
  if (input.altGraph) return undefined;
  const { key, code = '', shift } = input;
  const bound = candidates.filter(({ shortcut }) => shortcut !== undefined);
  const find = (wanted: string | undefined, withShift: boolean): Candidate | undefined =>
    bound.find(({ shortcut = '' }) => {
      const press = parseShortcut(shortcut, platform);
      const hasModifiers =
        press.shift === withShift && press.alt === input.alt && press.ctrl === input.ctrl && press.meta === input.meta;
      return hasModifiers && press.key.toLowerCase() === wanted?.toLowerCase();
    });
  const isForeign = /^[^\0-\x7F]$/u.test(key) || key === 'Dead';
  const byPlace =
    /^Digit(\d)$/.exec(code)?.[1] ?? (isForeign ? (/^Key(\w)$/.exec(code)?.[1] ?? US_SYMBOLS[code]) : undefined);
  return find(key, shift) ?? (shift && /^[^\p{L} ]$/u.test(key) ? find(key, false) : undefined) ?? find(byPlace, shift);
}
