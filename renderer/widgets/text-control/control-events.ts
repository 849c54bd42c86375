import { clamp, contains, type Point, type Rect } from '../../../shared/geometry.ts';
import type { ReplaceText } from '../../../shared/input.ts';
import { pressKey } from '../../text/edit-keys.ts';
import { dragTo, gripAt, unitOfClicks } from '../../text/edit-pointer.ts';
import { caretAt, commit, type Editor, rangeOf, replace, select, travel } from '../../text/editor.ts';
import { caretNear, type Rows } from '../../text/rows.ts';
import { type TextDocument, withNewlines } from '../../text/text-document.ts';
import type { Caret } from '../../text/text-line.ts';
import type { EventContext, WidgetEvent } from '../../view/widget.ts';
import { type Control, cutTo, shown, type TextControlProps } from './control.ts';

/** How a text control differs from the others. */
export interface ControlSetting {
  readonly rows: Rows;
  /** The part of the widget that shows text, and the point of the rows that is at the widget's corner. */
  readonly box: Rect;
  readonly origin: Point;
  /** How far Page Up and Page Down go. Absent in a control of one line. */
  readonly page?: number;
  readonly isSecret?: boolean;
  /** The message that proposes a text. */
  propose(this: void, doc: TextDocument): unknown;
}

/** A drag that rests outside the text scrolls this often. */
const AUTO_SCROLL_MS = 40;

/** Handles an event as every text control does, and sends what it proposes. Gives the next state, if it used the event. */
export function handleControlEvent<State extends Control>(
  props: TextControlProps,
  event: WidgetEvent,
  cx: EventContext<State>,
  setting: ControlSetting,
): State | undefined {
  if (event.type === 'key' || event.type === 'finish-edit') dropRefused(cx);
  const { state } = cx;
  if (props.disabled) return undefined;
  if (event.type === 'tick' && !state.drag) return { ...state, blinks: state.blinks + 1 };
  if (event.type === 'press-cancel') return { ...state, drag: undefined };
  const before = shown(state);
  const [edited, drag] = isPointing(event)
    ? point(before, event, cx, setting)
    : [edit(props, before, event, cx, setting), state.drag];
  if (!edited) return undefined;
  if (props.readOnly && edited.doc !== before.doc) return state;

  const editor = withinLimit(props, before, edited);
  const next = { ...state, editor, drag, blinks: 0 };
  if (editor.doc.equals(state.value)) return { ...next, accepted: undefined };
  const accepted = before.composition ? (state.accepted ?? commit(before)) : before;
  const isTooLong = editor.composition && editor.doc.length > Math.max(props.maxLength ?? Infinity, state.value.length);
  // The end of a composition changes no text, and the model has had its say on that which it leaves.
  const wasProposed = editor.doc === before.doc;
  if (!isTooLong && !wasProposed) cx.send(setting.propose(editor.doc));
  return { ...next, accepted };
}

/** Gives up a proposal that the model has not taken, so that the next value is not taken for its answer. */
export function dropRefused<State extends Control>(cx: EventContext<State>): void {
  const { accepted, editor } = cx.state;
  if (accepted && !editor.composition) cx.setState({ ...cx.state, editor: accepted, accepted: undefined });
}

type Pointing = WidgetEvent & { readonly type: `pointer-${string}` | 'tick' | 'context-press' };

function isPointing(event: WidgetEvent): event is Pointing {
  return event.type.startsWith('pointer-') || event.type === 'tick' || event.type === 'context-press';
}

function point(
  editor: Editor,
  event: Pointing,
  cx: EventContext<Control>,
  { rows, box, origin, isSecret }: ControlSetting,
): [Editor | undefined, Control['drag']] {
  const { drag } = cx.state;
  const under = (at: Point): Caret => {
    const [x, y] = [at.x + origin.x, at.y + origin.y];
    const isPast = cx.platform !== 'windows' && (y < 0 || y >= rows.height);
    return isPast ? { offset: y < 0 ? 0 : editor.doc.length } : caretNear(rows, { x, y });
  };
  if (event.type === 'pointer-up' || (event.type === 'tick' && !cx.pressed)) return [editor, undefined];
  if (event.type === 'context-press') {
    const { offset } = under(event);
    const { from, to } = rangeOf(editor.selection);
    return [from <= offset && offset <= to ? editor : select(editor, caretAt(offset)), undefined];
  }
  const at = event.type === 'tick' ? drag : { x: event.x, y: event.y };
  if (!at) return [undefined, undefined];
  const caret = under(at);
  const grip =
    event.type === 'pointer-down'
      ? event.shift && event.clicks < 2
        ? (editor.grip ?? gripAt(editor.doc, { offset: editor.selection.anchor }, 'grapheme'))
        : gripAt(editor.doc, caret, unitOfClicks(event.clicks, !isSecret))
      : drag && editor.grip;
  if (!grip) return [undefined, undefined];
  // The control scrolls to show the caret, which brings more text under the pointer.
  if (!contains(box, at)) cx.wakeAfter(AUTO_SCROLL_MS);
  return [dragTo(editor, grip, caret, event.type === 'pointer-down' ? undefined : rows), at];
}

function edit(
  props: TextControlProps,
  editor: Editor,
  event: WidgetEvent,
  { platform }: EventContext<Control>,
  { rows, page, isSecret }: ControlSetting,
): Editor | undefined {
  const { length } = editor.doc;
  const put = (change: Omit<ReplaceText, 'type'>): Editor => {
    const from = clamp(change.from, 0, length);
    const to = clamp(change.to, from, length);
    const lines = withNewlines(change.text);
    const whole = page === undefined ? onOneLine(lines) : lines;
    // An input method may pass the limit on its way to something shorter.
    const text = change.composition ? whole : cutTo(whole, (props.maxLength ?? Infinity) - (length - (to - from)));
    return replace(editor, text.length === change.text.length ? { ...change, from, to, text } : { from, to, text });
  };
  switch (event.type) {
    case 'replace-text':
      return put(event);
    case 'insert-text':
      return put({ ...rangeOf(editor.selection), text: event.text });
    case 'set-selection': {
      const { anchor, head } = editor.selection;
      return anchor === event.anchor && head === event.head ? commit(editor) : select(editor, event);
    }
    case 'blur':
      return commit(editor);
    case 'tab-in':
      return page === undefined ? select(editor, { anchor: 0, head: length }) : editor;
    case 'action':
      if (event.action.type === 'set-selection') return select(editor, event.action);
      return event.action.type === 'set-text' ? put({ from: 0, to: length, text: event.action.text }) : undefined;
    case 'intent':
      if (event.intent === 'undo' || event.intent === 'redo') return travel(editor, event.intent);
      // Cut, copy and paste are the host's, and arrive as text.
      return event.intent === 'select-all' ? select(editor, { anchor: 0, head: length }) : editor;
    case 'key':
      if (event.key === 'Enter' && page !== undefined && !event.ctrl && !event.meta && !event.alt)
        return put({ ...rangeOf(editor.selection), text: '\n' });
      return pressKey(editor, event, { platform, rows, page, hasWords: !isSecret });
    default:
      return undefined;
  }
}

/** A line that was copied with its break must not gain a space, least of all in a password. */
function onOneLine(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end).replaceAll('\n', ' ');
}

/** Cuts a composition that has ended past the limit. If it ended by a change, that has been cut already. */
function withinLimit({ maxLength = Infinity }: TextControlProps, { composition, doc }: Editor, editor: Editor): Editor {
  if (!composition || editor.composition || editor.doc !== doc || doc.length <= maxLength) return editor;
  const { from, to } = composition;
  const text = cutTo(editor.doc.slice(from, to), to - from - (editor.doc.length - maxLength));
  return replace({ ...editor, composition }, { from, to, text });
}
