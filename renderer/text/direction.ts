export type Direction = 'ltr' | 'rtl';

/** The blocks of the right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A letter or a directional mark. */
const STRONG = /[\p{L}\u200e\u200f\u061c]/u;

/** A text's base direction, which is that of its first strong character, as for `dir="auto"`. */
export function directionOf(text: string): Direction {
  // The first test is far the cheaper, and settles nearly all text.
  return RIGHT_TO_LEFT.test(text) && RIGHT_TO_LEFT.test(STRONG.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}
