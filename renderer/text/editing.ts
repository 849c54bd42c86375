import { type CommandIntent, isIntent } from '../../shared/commands.ts';
import { clamp } from '../../shared/geometry.ts';
import type { KeyInput, Platform, ReplaceText, TextRange, TextSelection } from '../../shared/input.ts';
import { graphemeEnd, graphemeStart, wordBoundary } from './boundaries.ts';

/** A text with its selection. */
export interface Draft {
  readonly text: string;
  readonly selection: TextSelection;
}

/** An edit in progress: the draft, and the way back and forward. */
export interface Editor extends Draft {
  readonly composition?: TextRange;
  readonly undo: readonly Draft[];
  readonly redo: readonly Draft[];
  /** What the last change was. Consecutive changes of one kind are undone together. */
  readonly run?: 'typing' | 'deleting';
}

const MAX_UNDO_STEPS = 200;

export function caretAt(offset: number): TextSelection {
  return { anchor: offset, head: offset };
}

export function rangeOf({ anchor, head }: TextSelection): TextRange {
  return { from: Math.min(anchor, head), to: Math.max(anchor, head) };
}

export function editorOf(text: string): Editor {
  return { text, selection: caretAt(text.length), undo: [], redo: [] };
}

/** Follows a text that the model has set, keeping the caret at its distance from the end. */
export function withText(editor: Editor, text: string): Editor {
  if (editor.text === text) return editor;
  const offset = graphemeStart(text, clamp(text.length - (editor.text.length - editor.selection.head), 0, text.length));
  return { ...editor, text, selection: caretAt(offset), composition: undefined };
}

export function select(editor: Editor, { anchor, head }: TextSelection): Editor {
  const { length } = editor.text;
  const selection = { anchor: clamp(anchor, 0, length), head: clamp(head, 0, length) };
  return { ...editor, selection, composition: undefined, run: undefined };
}

export function replace(editor: Editor, change: Omit<ReplaceText, 'type'>): Editor {
  const { from, to, text, composition } = change;
  const isTyping = composition !== undefined || (from === to && text.length === 1);
  const run = isTyping ? 'typing' : text === '' ? 'deleting' : undefined;
  const continues = editor.composition !== undefined || (run !== undefined && run === editor.run);
  return {
    text: editor.text.slice(0, from) + text + editor.text.slice(to),
    selection: change.selection ?? caretAt(from + text.length),
    composition,
    undo: continues ? editor.undo : [...editor.undo.slice(1 - MAX_UNDO_STEPS), draftOf(editor)],
    redo: [],
    run,
  };
}

/** What a key does to a single line of text on a platform, or `undefined` if it is not an editing key. */
export function pressKey(editor: Editor, input: KeyInput, platform: Platform): Editor | undefined {
  const { text, selection } = editor;
  const { from, to } = rangeOf(selection);
  const isMac = platform === 'mac';

  const byWord = isMac ? input.alt : input.ctrl;
  const toEdge = isMac && input.meta;

  const step = (direction: -1 | 1): number => {
    if (toEdge) return direction < 0 ? 0 : text.length;
    if (byWord) return wordBoundary(text, selection.head, direction);
    return direction < 0 ? graphemeStart(text, selection.head - 1) : graphemeEnd(text, selection.head);
  };
  const move = (head: number): Editor => select(editor, { anchor: input.shift ? selection.anchor : head, head });
  const erase = (direction: -1 | 1): Editor => {
    const range = from < to ? { from, to } : rangeOf({ anchor: from, head: step(direction) });
    return range.from === range.to ? editor : replace(editor, { ...range, text: '' });
  };
  const collapses = from < to && !input.shift && !byWord && !toEdge;

  switch (input.key.toLowerCase()) {
    case 'arrowleft':
      return move(collapses ? from : step(-1));
    case 'arrowright':
      return move(collapses ? to : step(1));
    case 'home':
      return move(0);
    case 'end':
      return move(text.length);
    case 'backspace':
      return erase(-1);
    case 'delete':
      // Shift+Delete cuts, which the host does.
      return input.shift && !isMac ? undefined : erase(1);

    default:
      return undefined;
  }
}

/** The editing commands that have something to do. */
export function intentsOf({ undo, redo, selection }: Editor): CommandIntent[] {
  const hasSelection = selection.anchor !== selection.head;
  const can = {
    undo: undo.length > 0,
    redo: redo.length > 0,
    cut: hasSelection,
    copy: hasSelection,
    paste: true,
    'select-all': true,
  };
  return Object.keys(can)
    .filter(isIntent)
    .filter((intent) => can[intent]);
}

/** Cut, copy and paste are the host's, and arrive as replacements. */
export function applyIntent(editor: Editor, intent: CommandIntent): Editor {
  if (intent === 'undo' || intent === 'redo') return travel(editor, intent);
  return intent === 'select-all' ? select(editor, { anchor: 0, head: editor.text.length }) : editor;
}

function travel(editor: Editor, direction: 'undo' | 'redo'): Editor {
  const target = editor[direction].at(-1);
  if (!target) return editor;
  return direction === 'undo'
    ? { ...target, undo: editor.undo.slice(0, -1), redo: [...editor.redo, draftOf(editor)] }
    : { ...target, undo: [...editor.undo, draftOf(editor)], redo: editor.redo.slice(0, -1) };
}

function draftOf({ text, selection }: Draft): Draft {
  return { text, selection };
}
