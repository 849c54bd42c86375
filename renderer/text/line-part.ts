import { clamp } from '../../shared/geometry.ts';
import type { TextRange } from '../../shared/input.ts';
import { nearGraphemeStart } from './boundaries.ts';

/** A control's element holds a text of this length whole. A browser lays out all of its element's text for each key. */
export const WHOLE_LENGTH = 4096;
/** A part reaches at least this many units to either side of the caret, and at most twice as many. */
const REACH = 1024;

/** The part of a field's text that is laid out, on the canvas and in the shadow alike. */
export function partAround(text: string, caret: number): TextRange {
  if (text.length <= WHOLE_LENGTH) return { from: 0, to: text.length };
  const edgeOf = (block: number): number => nearGraphemeStart(text, clamp(block * REACH, 0, text.length));
  const block = Math.floor(caret / REACH);
  return { from: edgeOf(block - 1), to: edgeOf(block + 2) };
}
