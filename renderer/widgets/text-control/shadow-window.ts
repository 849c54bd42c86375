import type { TextRange } from '../../../shared/input.ts';
import type { Editor } from '../../text/editor.ts';
import { WHOLE_LENGTH } from '../../text/line-part.ts';
import type { Rows } from '../../text/rows.ts';

/** A window reaches this far to either side of the caret when it is made. */
const REACH = 512;

/**
 * The part of a text that its element in the shadow holds. The last one is kept for as long as it has the rows around the
 * caret, so that a screen reader hears a caret move and not a new text. It is always kept during a composition,
 * which a new text would end.
 */
export function shadowWindow(
  rows: Rows,
  { doc, selection, composition }: Editor,
  last: TextRange | undefined,
): TextRange {
  const { length } = doc;
  const caret = selection.head;
  if (composition && last && last.from <= composition.from && composition.to <= last.to && last.to <= length)
    return last;
  if (length <= WHOLE_LENGTH) return { from: 0, to: length };
  const rowAround = (offset: number): TextRange => {
    const { base, line } = rows.rowOf({ offset: Math.max(0, Math.min(length, offset)) });
    return { from: base + line.from, to: base + line.to };
  };
  const own = rowAround(caret);
  const needed = { from: rowAround(own.from - 1).from, to: rowAround(own.to + 1).to };
  const isUsable =
    last &&
    last.from <= needed.from &&
    needed.to <= last.to &&
    last.to <= length &&
    last.to - last.from <= WHOLE_LENGTH;
  if (isUsable && rowAround(last.from).from === last.from) return last;
  return {
    from: Math.min(needed.from, rowAround(caret - REACH).from),
    to: Math.max(needed.to, rowAround(caret + REACH).to),
  };
}
