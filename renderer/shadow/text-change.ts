import type { TextRange } from '../../shared/input.ts';

/** The one replacement that turns `before` into `after`. The caret after the edit settles which of equal letters is new. */
export function changeBetween(before: string, after: string, caret: number): TextRange & { readonly text: string } {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < Math.min(shorter, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let from = 0;
  while (from < shorter - tail && before[from] === after[from]) from++;
  return { from, to: before.length - tail, text: after.slice(from, after.length - tail) };
}
