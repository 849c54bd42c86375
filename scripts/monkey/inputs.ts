const words = (list: string): string[] => list.split(' ');

export const KEYS = words(
  'Tab Tab Tab Tab Shift+Tab Shift+Tab Enter Enter Enter Space Space Escape Escape ArrowDown ArrowDown ArrowDown ArrowUp ArrowUp ' +
    'ArrowLeft ArrowLeft ArrowRight ArrowRight Home End PageUp PageDown Backspace Delete F2 F3 F6 F8 F10 Shift+F10 Alt * + -',
);

export const SHORTCUTS = [
  ...words('Shift Mod Alt Mod+Shift').flatMap((held) =>
    words('ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown Enter Space Backspace Delete').map(
      (key) => `${held}+${key}`,
    ),
  ),
  ...words('A A A C X V V V Z Z Z Shift+Z Y F G Shift+G K Shift+P S Tab 0 0 = -').map((key) => `Mod+${key}`),
];

/** What a keyboard can type. */
export const TYPED = ['a', 'e', 'o', 'S', 'an', 'Oslo', '0', '7', '42', '-3.5', '1e9', ' ', 'é', 'two words', '=A1+B2'];

/** What may be pasted or set. */
export const TEXTS = [
  ...TYPED,
  '',
  '',
  '   ',
  'NaN',
  '99999999999999999999',
  '2030-02-31',
  '1/2/2031',
  'שלום abc عالم',
  '👩‍👩‍👧‍👦🇳🇴e\u0301',
  '日本語のテキスト',
  'one\ntwo\r\n\nthree',
  'a\tb\n1\t"2\n',
  '(.*[\\',
  '__proto__',
  'W'.repeat(300),
  'Words that wrap. '.repeat(300),
];

/** The stages of an input method's text. An empty one cancels. */
export const COMPOSED = ['ㄱ', '가', '간', 'に', 'にほん', '日本', '´', ''];

/** What dialogs are answered with, and what is dropped, by file name. */
export const FILES: Readonly<Record<string, string>> = {
  'cities.csv': `\uFEFFCity,People,Founded\r\n${Array.from({ length: 400 }, (_, n) => `Zürich ${n % 9},${(n * 7919) % 1000},${1600 + n}-01-02\r\n`).join('')}`,
  'ragged.csv': 'a,a,\n1\n"two\nlines",,3,4\n',
  'header only.tsv': 'one\ttwo\n',
  'empty.csv': '',
  'ideas.txt': 'One line, and שלום.\r\n'.repeat(400),
};
