export type Direction = 'ltr' | 'rtl';

/** The blocks of the right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A letter or a directional mark. */
const STRONG = /[\p{L}\u200e\u200f\u061c]/u;

/** Whether anything in a text may go from right to left, the controls that embed and override included. */
export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text) || /[\u202b\u202e\u2067]/.test(text);
}

/** A text's base direction, which is that of its first strong character, as for `dir="auto"`. */
export function directionOf(text: string, otherwise: Direction = 'ltr'): Direction {
  // The first test is far the cheaper, and settles nearly all text.
  if (otherwise === 'ltr' && !RIGHT_TO_LEFT.test(text)) return 'ltr';
  const strong = STRONG.exec(text)?.[0];
  return strong === undefined ? otherwise : RIGHT_TO_LEFT.test(strong) ? 'rtl' : 'ltr';
}
