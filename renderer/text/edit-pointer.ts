import type { TextSelection } from '../../shared/input.ts';
import { wordAt } from './boundaries.ts';
import { around, type Editor, type Grip, select } from './editor.ts';
import type { Row, Rows } from './rows.ts';
import type { TextDocument } from './text-document.ts';
import type { Caret } from './text-line.ts';

export function unitOfClicks(clicks: number, hasWords: boolean): Grip['unit'] {
  return clicks < 2 ? 'grapheme' : clicks === 2 && hasWords ? 'word' : 'line';
}

/** The range of a unit at a place in a text. A line includes its break. */
export function gripAt(doc: TextDocument, { offset }: Caret, unit: Grip['unit']): Grip {
  if (unit === 'grapheme') return { unit, from: offset, to: offset };
  if (unit === 'line') {
    const { from, to } = doc.lineAt(offset);
    return { unit, from, to: Math.min(doc.length, to + 1) };
  }
  const { text, start } = around(doc, offset);
  const { from, to } = wordAt(text, offset - start);
  return { unit, from: start + from, to: start + to };
}

/** Selects from a grip to the unit at a caret. A drag gives the rows that it passes over, which a click has not. */
export function dragTo(editor: Editor, grip: Grip, caret: Caret, rows?: Rows): Editor {
  const { from, to } = gripAt(editor.doc, caret, grip.unit);
  const selection =
    from < grip.from ? { anchor: grip.to, head: from } : { anchor: grip.from, head: Math.max(grip.to, to) };
  if (grip.unit !== 'grapheme') return { ...select(editor, selection), grip };
  return { ...select(editor, rows ? asDrawn(selection, rows.rowOf(caret)) : selection, caret.side), grip };
}

/** A drag between the edge and the middle of a word that goes against its paragraph selects the half that it passed over. */
function asDrawn(selection: TextSelection, { line, base }: Row): TextSelection {
  const [anchor, head] = [selection.anchor - base, selection.head - base];
  if (anchor < line.from || anchor > line.to) return selection;
  const drawn = { anchor: base + line.facing(anchor, head), head: base + line.facing(head, anchor) };
  // From edge to edge, either way selects the whole word.
  return drawn.anchor !== selection.anchor && drawn.head !== selection.head ? selection : drawn;
}
