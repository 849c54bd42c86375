import type { TextRange } from '../../shared/input.ts';
import { wordAt } from './boundaries.ts';
import { around, type Editor, select } from './editor.ts';
import type { TextDocument } from './text-document.ts';
import type { Caret } from './text-line.ts';

/** What a press has selected, which a drag then extends in the same unit. */
export interface Grip extends TextRange {
  readonly unit: 'grapheme' | 'word' | 'line';
}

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
  // Past the end of a line, the word is the last one in it.
  const isAtBreak = text[offset - start] === '\n' && offset > 0 && text[offset - start - 1] !== '\n';
  const { from, to } = wordAt(text, offset - start - (isAtBreak ? 1 : 0));
  return { unit, from: start + from, to: start + to };
}

/** Selects from a grip to the unit at a caret. */
export function dragTo(editor: Editor, grip: Grip, caret: Caret): Editor {
  const { from, to } = gripAt(editor.doc, caret, grip.unit);
  const selection =
    from < grip.from ? { anchor: grip.to, head: from } : { anchor: grip.from, head: Math.max(grip.to, to) };
  return select(editor, selection, grip.unit === 'grapheme' ? caret.side : undefined);
}
