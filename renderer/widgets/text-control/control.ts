import { type CommandIntent, INTENTS, isIntent } from '../../../shared/commands.ts';
import type { Point } from '../../../shared/geometry.ts';
import type { NodeSpec, TextEditing } from '../../../shared/semantics.ts';
import { graphemeStart } from '../../text/boundaries.ts';
import { commit, type Editor, editorOf, follow, rangeOf } from '../../text/editor.ts';
import type { Font } from '../../text/font.ts';
import type { TextDocument } from '../../text/text-document.ts';
import type { Behavior, Context } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';

/** What text fields and text areas both accept. */
export interface TextControlProps extends ViewProps {
  /** The accessible name. */
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly font?: Font;
  readonly disabled?: boolean;
  /** The text can be selected and copied, but not changed. */
  readonly readOnly?: boolean;
  readonly invalid?: boolean;
  readonly required?: boolean;
  /** In UTF-16 units. What is typed or pasted past it is cut, between graphemes. */
  readonly maxLength?: number;
  readonly autofocus?: boolean;
}

/** The retained state that every text control has. */
export interface Control {
  /** The model's text. */
  readonly value: TextDocument;
  /** Holds the text last proposed, which the model may not have taken. */
  readonly editor: Editor;
  /** What to go back to while the model has not answered a proposal. */
  readonly accepted?: Editor;
  /** Where in the widget the pointer is, during a press. */
  readonly drag?: Point;
  /** How often the caret has blinked since it last moved. */
  readonly blinks: number;
}

const BLINK_MS = 530;
/** The caret then stays on, so that an idle window runs no timers. */
const MAX_BLINKS = 10;

export function controlOf(value: TextDocument, caret: number): Control {
  return { value, editor: editorOf(value, caret), blinks: 0 };
}

/** Follows the model to a new text. With `staysBefore`, text that it puts at the caret by itself goes after the caret. */
export function withValue<State extends Control>(state: State, value: TextDocument, staysBefore: boolean): State {
  const { editor, accepted } = state;
  if (value === state.value) return state;
  if (value.equals(editor.doc)) return { ...state, value, editor: { ...editor, doc: value }, accepted: undefined };
  // Rewriting what an input method is composing would end the composition, so the rewrite shows once that has ended.
  if (accepted && editor.composition) return { ...state, value, accepted: follow(commit(editor), value, false) };
  // Undoing across a text that the model set by itself could bring back another document.
  const from = accepted ? editor : { ...editor, undo: [], redo: [], run: undefined };
  return { ...state, value, editor: follow(from, value, staysBefore && !accepted), accepted: undefined };
}

/** What the control shows: the model's text, unless an input method is composing. */
export function shown({ editor, accepted }: Control): Editor {
  return editor.composition ? editor : (accepted ?? editor);
}

export function behaviorOf({ disabled, autofocus }: TextControlProps): Behavior {
  return { focusable: !disabled, takesText: !disabled, autofocus, cursor: disabled ? 'default' : 'text' };
}

/** Whether the caret is drawn now. It asks to be woken for the next blink. */
export function showsCaret({ readOnly }: TextControlProps, state: Control, cx: Context<unknown>): boolean {
  const { anchor, head } = shown(state).selection;
  if (!cx.focused || anchor !== head) return false;
  const blinks = state.blinks < MAX_BLINKS && !readOnly && !state.drag && !cx.reducedMotion;
  if (blinks) cx.wakeAfter(BLINK_MS);
  return !blinks || state.blinks % 2 === 0;
}

/** The editing commands that have something to do. */
export function intentsOf({ readOnly }: TextControlProps, state: Control, isSecret = false): CommandIntent[] {
  const { undo, redo, selection } = shown(state);
  const copy = selection.anchor !== selection.head && !isSecret;
  const can = {
    undo: undo.length > 0 && !readOnly,
    redo: redo.length > 0 && !readOnly,
    cut: copy && !readOnly,
    copy,
    paste: !readOnly,
    'select-all': true,
  };
  return Object.keys(INTENTS)
    .filter(isIntent)
    .filter((intent) => can[intent]);
}

export function selectedText(state: Control): string | undefined {
  const { doc, selection } = shown(state);
  const { from, to } = rangeOf(selection);
  return from < to ? doc.slice(from, to) : undefined;
}

/** As much of a text as there is room for. */
export function cutTo(text: string, room: number): string {
  return text.length <= room ? text : text.slice(0, graphemeStart(text.slice(0, Math.max(0, room) + 32), room));
}

export function semanticsOf(
  { label, description, placeholder, disabled, readOnly, invalid, required }: TextControlProps,
  state: Control,
  editing: Omit<TextEditing, 'selection' | 'composition'>,
): NodeSpec {
  const { selection, composition } = shown(state);
  return {
    role: 'textbox',
    label,
    description,
    placeholder,
    disabled,
    readOnly,
    invalid,
    required,
    actions: readOnly ? ['set-selection'] : ['set-text', 'set-selection'],
    editing: { selection, composition, ...editing },
  };
}
