import type { TextRange } from '../../shared/input.ts';
import type { TextChange } from '../text/text-document.ts';

/**
 * The one replacement that turns `before` into `after`. The caret after the edit settles which of equal letters is new,
 * and a range that was selected counts as replaced even where it has been typed again.
 */
export function changeBetween(before: string, after: string, caret: number, selected?: TextRange): TextChange {
  const isReplaced = selected && selected.from < selected.to;
  const shorter = Math.min(before.length, after.length);
  const mostTail = Math.min(shorter, after.length - caret, isReplaced ? before.length - selected.to : Infinity);
  let tail = 0;
  while (tail < mostTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const mostHead = Math.min(shorter - tail, isReplaced ? selected.from : Infinity);
  let from = 0;
  while (from < mostHead && before[from] === after[from]) from++;
  return { from, to: before.length - tail, text: after.slice(from, after.length - tail) };
}
