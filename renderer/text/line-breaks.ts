import { LineBreaker } from 'linebreak';
import { graphemeEnd, nearGraphemeStart, wordStarts } from './boundaries.ts';
import { fittingLength, mostUnitsIn, SLACK } from './fitting.ts';

/** How far a part of a paragraph moves the pen, from `x`. Only a tab makes that depend on `x`. */
export type Advance = (from: number, to: number, x: number) => number;

/** A run of characters, and the spaces after it. */
const WORD = /(?=.)([^ \t]*)[ \t]*/gs;
/** A line may break within a word that has anything but ASCII, or a hyphen or a question mark before a letter. */
const BREAKABLE = /[^\0-\x7f]|[-?][A-Za-z\d]/;
/** Thai, Lao, Myanmar and Khmer have no spaces, and only a dictionary finds their words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
/** What can join its neighbour across such a place: marks, format characters, skin tones, flags and a few vowel signs. */
const MAY_JOIN = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{RI}\u0d4e\u0e33\u0eb3\uff9e\uff9f]/u;
const ASCII_BREAK = /(?<=.-)[A-Za-z]|(?<=[A-Za-z\d]-)\d|(?<=\?)[A-Za-z\d]/g;

/**
 * Where each line of a paragraph starts. Spaces hang past the end of a line, and a word that is wider than a line breaks
 * between graphemes. It stops once it has found more than `maxLines`.
 */
export function lineStarts(text: string, advance: Advance, maxWidth: number, maxLines = Infinity): number[] {
  const starts = [0];
  const limit = maxWidth + SLACK;
  const widthOf: Advance = (from, to, at) => (to - from > mostUnitsIn(maxWidth) ? Infinity : advance(from, to, at));
  let x = 0;
  const place = (start: number, end: number, afterSpaces: number): void => {
    let from = start;
    let width = widthOf(from, end, x);
    while (x + width > limit && starts.length <= maxLines && from < end) {
      if (from === starts.at(-1)) {
        const first = from;
        const rest = text.slice(from, Math.min(end, from + 2 * mostUnitsIn(maxWidth)));
        from += fittingLength(rest, limit, (length) => advance(first, first + length, 0)) || graphemeEnd(rest, 0);
        if (from === end) break;
      }
      starts.push(from);
      x = 0;
      width = widthOf(from, end, 0);
    }
    x += width + advance(end, afterSpaces, x + width);
  };

  for (const { 0: whole, 1: word = '', index } of text.matchAll(WORD)) {
    // A mark that follows a space makes one grapheme with it, so the space goes with the word.
    let from = wholeBefore(text, index);
    const next = wholeBefore(text, index + whole.length);
    for (const offset of BREAKABLE.test(word) ? breaksWithin(word) : []) {
      // The rules for lines allow breaks within some graphemes, such as before a skin tone.
      if (wholeBefore(word, offset) !== offset) continue;
      place(from, index + offset, index + offset);
      from = index + offset;
    }
    place(from, Math.min(next, index + word.length), next);
    if (starts.length > maxLines) break;
  }
  return starts;
}

/** A place that the rules for lines allow, or else the start of the grapheme that it would split. */
function wholeBefore(text: string, offset: number): number {
  return MAY_JOIN.test(text.slice(Math.max(0, offset - 2), offset + 2)) ? nearGraphemeStart(text, offset) : offset;
}

/** By the Unicode rules, except that ASCII breaks where a browser breaks it. */
function breaksWithin(word: string): number[] {
  if (!/[^\0-\x7f]/.test(word)) return Array.from(word.matchAll(ASCII_BREAK), ({ index }) => index);
  const breaks = new Set<number>();
  const breaker = new LineBreaker(word);
  for (let next = breaker.nextBreak(); next && next.position < word.length; next = breaker.nextBreak()) {
    breaks.add(next.position);
  }
  if (!UNSPACED.test(word)) return [...breaks];
  for (const index of wordStarts(word)) if (index > 0 && UNSPACED.test(word.charAt(index - 1))) breaks.add(index);
  return [...breaks].sort((a, b) => a - b);
}
