import { clamp } from '../../shared/geometry.ts';
import type { ReplaceText, TextRange, TextSelection } from '../../shared/input.ts';
import { graphemeStart } from './boundaries.ts';
import { mapOffset, type TextChange, type TextDocument } from './text-document.ts';
import type { Caret } from './text-line.ts';

/** A text with its selection. */
export interface Draft {
  readonly doc: TextDocument;
  readonly selection: TextSelection;
}

/** What a press has selected, which a drag or a click with Shift then extends in the same unit. */
export interface Grip extends TextRange {
  readonly unit: 'grapheme' | 'word' | 'line';
}

/** An edit in progress: the draft, and the way back and forward. */
export interface Editor extends Draft {
  /** Which character the caret stands at, where that matters. */
  readonly side?: Caret['side'];
  /** The x that moving up and down keeps to. */
  readonly goalX?: number;
  /** Present while the selection is one that the pointer made. */
  readonly grip?: Grip;
  readonly composition?: TextRange;
  readonly undo: readonly Draft[];
  readonly redo: readonly Draft[];
  /** What the last change was. Consecutive changes of one kind are undone together. */
  readonly run?: 'typing' | 'spacing' | 'deleting';
}

const MAX_UNDO_STEPS = 500;
/** Boundaries are looked for this far to either side. Only a made-up word or grapheme is longer. */
const CONTEXT = 1024;

export function caretAt(offset: number): TextSelection {
  return { anchor: offset, head: offset };
}

export function rangeOf({ anchor, head }: TextSelection): TextRange {
  return { from: Math.min(anchor, head), to: Math.max(anchor, head) };
}

export function caretOf({ selection, side }: Editor): Caret {
  return { offset: selection.head, side };
}

export function editorOf(doc: TextDocument, offset: number): Editor {
  return { doc, selection: caretAt(offset), undo: [], redo: [] };
}

/** The text around an offset, and where that starts. */
export function around(doc: TextDocument, offset: number): { readonly text: string; readonly start: number } {
  const start = Math.max(0, offset - CONTEXT);
  return { text: doc.slice(start, offset + CONTEXT), start };
}

/** Applies a function that finds a boundary in a string to a document. */
export function boundaryIn(doc: TextDocument, offset: number, find: (text: string, offset: number) => number): number {
  const { text, start } = around(doc, offset);
  return start + find(text, offset - start);
}

export function select(editor: Editor, selection: TextSelection, side?: Caret['side']): Editor {
  const within = (offset: number): number => clamp(Math.trunc(offset) || 0, 0, editor.doc.length);
  const { doc, undo, redo } = editor;
  return { doc, undo, redo, selection: { anchor: within(selection.anchor), head: within(selection.head) }, side };
}

/** Ends a composition. Typing goes on in the same undo step, because some input methods end one for each syllable. */
export function commit(editor: Editor): Editor {
  return editor.composition ? { ...editor, composition: undefined } : editor;
}

export function replace(editor: Editor, change: Omit<ReplaceText, 'type'>): Editor {
  const { from, to, text } = change;
  const doc = editor.doc.apply(change);
  const composition = change.composition && {
    from: Math.min(change.composition.from, doc.length),
    to: Math.min(change.composition.to, doc.length),
  };
  const run = (composition ?? editor.composition) ? 'typing' : runOf(change);
  const { head, anchor } = editor.selection;
  const isAtCaret = head === anchor && from <= head && head <= to;
  // A word and the space after it make one step.
  const continues =
    editor.composition !== undefined ||
    (isAtCaret && run !== undefined && (run === editor.run || (run === 'spacing' && editor.run === 'typing')));
  const selection = change.selection ?? caretAt(from + text.length);
  // Text that replaces itself leaves nothing to undo, so that the next Undo is not spent on it.
  const isSame = doc === editor.doc || (!composition && !editor.composition && doc.equals(editor.doc));
  if (isSame) return { ...select(editor, selection), composition };
  // A composition that is given up leaves nothing to undo.
  if (editor.composition && !composition && editor.undo.at(-1)?.doc.equals(doc))
    return select({ ...editor, doc, undo: editor.undo.slice(0, -1) }, selection);
  const undo = continues ? editor.undo : [...editor.undo.slice(1 - MAX_UNDO_STEPS), draftOf(editor)];
  return { ...select({ doc, selection, undo, redo: [] }, selection), composition, run };
}

/** Follows a text that the model has set. With `staysBefore`, text that appears at the caret goes after it. */
export function follow(editor: Editor, doc: TextDocument, staysBefore: boolean): Editor {
  const change = doc.changeFrom(editor.doc);
  if (!change) return editor.doc === doc ? editor : { ...editor, doc };
  const map = (offset: number): number => boundaryIn(doc, mapOffset(offset, change, staysBefore), graphemeStart);
  const { selection, composition, grip } = editor;
  const isUntouched = composition && (change.to <= composition.from || change.from >= composition.to);
  const shift = composition && change.to <= composition.from ? change.text.length - (change.to - change.from) : 0;
  return {
    ...editor,
    doc,
    grip: grip && { ...grip, from: map(grip.from), to: map(grip.to) },
    selection: { anchor: map(selection.anchor), head: map(selection.head) },
    composition: isUntouched ? { from: composition.from + shift, to: composition.to + shift } : undefined,
  };
}

export function travel(editor: Editor, direction: 'undo' | 'redo'): Editor {
  const target = editor[direction].at(-1);
  if (!target) return editor;
  return direction === 'undo'
    ? { ...target, undo: editor.undo.slice(0, -1), redo: [...editor.redo, draftOf(editor)] }
    : { ...target, undo: [...editor.undo, draftOf(editor)], redo: editor.redo.slice(0, -1) };
}

function runOf({ text }: TextChange): Editor['run'] {
  if (text === '') return 'deleting';
  return /^\s$/.test(text) ? 'spacing' : /^.$/u.test(text) ? 'typing' : undefined;
}

function draftOf({ doc, selection }: Draft): Draft {
  return { doc, selection };
}
