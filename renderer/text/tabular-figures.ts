import { directionOf } from './direction.ts';

/**
 * Inter's tabular digits have private code points, starting with this zero. They are the one way to them that every
 * canvas has: its font takes no features, and older versions of Chromium ignore those of a font face.
 */
export const TABULAR_ZERO = '\ue071';

const DIGITS = Array.from({ length: 10 }, (_, digit) => String.fromCharCode(TABULAR_ZERO.charCodeAt(0) + digit));

/** The text to measure and draw so that all digits are of one width. It is not for people or programs to read. */
export function withTabularFigures(text: string): string {
  // Private characters count as left-to-right letters, which would reorder the numbers in right-to-left text.
  return directionOf(text) === 'rtl' ? text : text.replaceAll(/\d/g, (digit) => DIGITS[Number(digit)] ?? digit);
}
