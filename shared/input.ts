import type { FileGrant } from './files.ts';
import type { Point } from './geometry.ts';

export type Platform = 'mac' | 'windows' | 'linux';

export interface Modifiers {
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly alt: boolean;
  readonly meta: boolean;
}

/** The primary button of a mouse, or a finger or pen. The position is relative to the window. */
export interface PointerInput extends Point, Modifiers {
  readonly type: 'pointer-down' | 'pointer-move' | 'pointer-up';
  /** 1 for a single click, 2 for the second press of a double click, and so on. */
  readonly clicks: number;
}

export interface KeyInput extends Modifiers {
  readonly type: 'key';
  /** As in the UI Events `key` attribute: `a`, `Enter`, `ArrowDown`. With Ctrl or Meta, a letter key is a Latin letter. */
  readonly key: string;
  /** The key's place, named after the US layout: `KeyQ`, `Digit1`. */
  readonly code?: string;
  /** The key is being held down. */
  readonly repeat?: boolean;
  /** AltGr is down, so the key types a character and is never a shortcut. */
  readonly altGraph?: boolean;
}

/** UTF-16 offsets into a text. The caret is at `head`. */
export interface TextSelection {
  readonly anchor: number;
  readonly head: number;
}

/** UTF-16 offsets into a text, with `from <= to`. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

/** Typing and input methods replace one range of the focused control's text. */
export interface ReplaceText extends TextRange {
  readonly type: 'replace-text';
  readonly text: string;
  /** Where the selection ends up. By default the caret follows the new text. */
  readonly selection?: TextSelection;
  /** The part of the resulting text that an input method is still composing. */
  readonly composition?: TextRange;
}

/** Replaces whatever is selected in the focused control, as pasting and cutting do. */
export interface InsertText {
  readonly type: 'insert-text';
  readonly text: string;
}

/** Moves the selection in the focused control, and ends any composition. */
export interface SetSelection extends TextSelection {
  readonly type: 'set-selection';
}

/** Files from outside the window. Which they are is known only at the drop. */
export type FileDragInput =
  | (Point & { readonly type: 'file-drag' })
  | (Point & { readonly type: 'file-drop'; readonly files: readonly FileGrant[] })
  | { readonly type: 'file-drag-leave' };

/** What a user did in a window. */
export type InputEvent =
  | PointerInput
  | KeyInput
  | ReplaceText
  | InsertText
  | SetSelection
  /** A secondary click or a long press. Without a position, it is for whatever has the focus. */
  | { readonly type: 'context-menu'; readonly at?: Point }
  | FileDragInput
  /** The pointer left the window, or the system took it over. */
  | { readonly type: 'pointer-leave' | 'pointer-cancel' }
  /** Sent only by hosts that have no scrollers of their own. */
  | (Point & { readonly type: 'wheel'; readonly deltaX: number; readonly deltaY: number });
