import { Search, X } from 'lucide';
import { clamp, type Rect } from '../../shared/geometry.ts';
import type { PointerInput } from '../../shared/input.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import { wordAt } from '../text/boundaries.ts';
import {
  applyIntent,
  caretAt,
  type Editor,
  editorOf,
  intentsOf,
  pressKey,
  rangeOf,
  replace,
  select,
  withText,
} from '../text/editing.ts';
import { cssFont, FONTS } from '../text/font.ts';
import type { Color } from '../theme/theme.ts';
import { type Child, type ControlledValue, type View, viewOf } from '../view/view.ts';
import type { EventContext, PaintContext, Widget, WidgetEvent } from '../view/widget.ts';
import { decorate, type ViewProps } from './box.ts';
import { button } from './button.ts';
import { focusRing } from './focus-ring.ts';
import { drawIcon } from './icon.ts';

export interface TextFieldProps<Msg, Submit = never> extends ViewProps, ControlledValue<string, Msg> {
  /** The accessible name. */
  readonly label: string;
  readonly placeholder?: string;
  /** Sent for Enter. */
  readonly onSubmit?: Submit;
  /** A search field has an icon and a Clear button, and Escape empties it. */
  readonly search?: boolean;
  /** Shows a mask. The text reaches `onChange` and nothing else: not the semantic tree, the shadow or the clipboard. */
  readonly password?: boolean;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
}

type Props = TextFieldProps<unknown, unknown>;

interface State {
  /** Holds the text last proposed, which the model may not have taken. */
  readonly editor: Editor;
  readonly scrollX: number;
}

const FONT = FONTS.body;
const HEIGHT = 32;
const RADIUS = 7;
const CARET_HEIGHT = 16;

const field: Widget<Props, State> = {
  state: ({ value }, previous) => previous?.state ?? { editor: editorOf(value), scrollX: 0 },
  layout: () => ({ height: HEIGHT }),
  behavior: ({ disabled, autofocus }) => ({
    focusable: !disabled,
    takesText: !disabled,
    autofocus,
    cursor: disabled ? 'default' : 'text',
  }),
  paint(props, cx) {
    const outline = { ...cx.size, x: 0, y: 0 };
    const box = textBox(props, cx);
    return [
      ...decorate({ background: props.disabled ? 'surface' : 'raised', border: 'outline', radius: RADIUS }, cx),
      ...(cx.focused ? [focusRing(cx, outline, RADIUS, 0)] : []),
      ...(props.search ? [drawIcon(Search, { x: 10, y: (cx.size.height - 16) / 2 }, cx.color('muted'))] : []),
      { type: 'clip', ...box, x: box.x - 1, width: box.width + 2, commands: paintLine(props, cx, box) },
    ];
  },
  semantics(props, cx) {
    const { label, value, placeholder, disabled, search, password, onSubmit } = props;
    const editor = shown(props, cx.state);
    const editing = {
      selection: editor.selection,
      isComposing: editor.composition !== undefined,
      isPassword: password,
      box: textBox(props, cx),
      scrollX: scrollFor(props, cx, editor),
      font: cssFont(FONT, cx.text.families),
    };
    const actions = ['set-text', 'set-selection', ...(onSubmit === undefined ? [] : (['submit'] as const))] as const;
    const role = search ? 'searchbox' : 'textbox';
    return { role, label, value: displayed(props, value), placeholder, disabled, editing, actions };
  },
  intents: (props, cx) =>
    intentsOf(shown(props, cx.state)).filter((intent) => !props.password || (intent !== 'cut' && intent !== 'copy')),
  event(props, event, cx) {
    if (props.disabled) return false;
    const submits =
      event.type === 'key' ? event.key === 'Enter' : event.type === 'action' && event.action.type === 'submit';
    if (submits && props.onSubmit !== undefined) {
      cx.send(props.onSubmit);
      return true;
    }
    const editor = edit(props, event, cx);
    if (!editor) return false;
    cx.setState({ editor, scrollX: scrollFor(props, cx, editor) });
    if (editor.text !== props.value) cx.send(props.onChange(editor.text));
    return true;
  },
};

/** Holds the field and its Clear button side by side, because an `<input>` can have no children. */
const frame: Widget<ViewProps & { readonly children: readonly Child<unknown>[] }> = {
  wraps: true,
  layout: (props) => ({ ...props, direction: 'column' }),
  behavior: () => ({ delegatesFocus: true }),
  children: ({ children }) => children,
};

/** One line of editable text. */
export function textField<const Msg, const Submit = never>(
  props: TextFieldProps<Msg, Submit>,
): View<NoInfer<Msg | Submit>> {
  const { id, key = id, label, search, value, disabled, onChange, ...style } = props;
  const clear = {
    label: 'Clear',
    icon: X,
    iconOnly: true,
    variant: 'ghost',
    pointerOnly: true,
    shortcut: 'Escape',
  } as const;
  const children = [
    viewOf<Props, State, Msg | Submit>(field, props),
    search &&
      value !== '' &&
      !disabled &&
      button({ ...clear, top: 4, right: 4, width: 24, height: 24, onPress: onChange('') }),
  ];
  return viewOf(frame, { ...style, key, children });
}

function shown({ value }: Props, { editor }: State): Editor {
  return withText(editor, value);
}

function edit(props: Props, event: WidgetEvent, cx: EventContext<State>): Editor | undefined {
  const editor = shown(props, cx.state);
  const whole = { from: 0, to: editor.text.length };
  switch (event.type) {
    case 'replace-text':
      return replace(editor, { ...event, text: oneLine(event.text) });
    case 'set-selection':
      return select(editor, event);
    case 'tab-in':
      return select(editor, { anchor: 0, head: whole.to });
    case 'action':
      if (event.action.type === 'set-selection') return select(editor, event.action);
      return event.action.type === 'set-text'
        ? replace(editor, { ...whole, text: oneLine(event.action.text) })
        : undefined;
    case 'key':
      if (event.key === 'Escape' && props.search && whole.to > 0) return replace(editor, { ...whole, text: '' });
      return pressKey(editor, event, cx.platform);
    case 'pointer-down':
    case 'pointer-move':
      return selectWithPointer(props, event, cx, editor);
    case 'intent':
      return applyIntent(editor, event.intent);
    case 'context-press':
    case 'pointer-up':
      return undefined;
  }
}

function selectWithPointer(props: Props, event: PointerInput, cx: EventContext<State>, editor: Editor): Editor {
  const { selection } = editor;
  const text = displayed(props, editor.text);
  const head = cx.text.offsetAt(text, FONT, event.x - textBox(props, cx).x + scrollFor(props, cx, editor));
  if (event.clicks > 2) return select(editor, { anchor: 0, head: text.length });
  if (event.clicks === 2) {
    const word = wordAt(text, head);
    const { from, to } = event.type === 'pointer-down' ? word : rangeOf(selection);
    return select(
      editor,
      word.from < from ? { anchor: to, head: word.from } : { anchor: from, head: Math.max(to, word.to) },
    );
  }
  return select(
    editor,
    event.type === 'pointer-move' || event.shift ? { anchor: selection.anchor, head } : caretAt(head),
  );
}

function displayed({ password }: Props, text: string): string {
  return password ? '•'.repeat(text.length) : text;
}

function oneLine(text: string): string {
  return text.replaceAll(/\r\n?|\n/g, ' ');
}

function textBox({ search }: Props, { size }: PaintContext<State>): Rect {
  const inset = search ? 32 : 10;
  return { x: inset, y: 0, width: Math.max(0, size.width - 2 * inset), height: size.height };
}

/** The scroll nearest to the last one that shows the caret and leaves no gap after the text. */
function scrollFor(props: Props, cx: PaintContext<State>, editor: Editor): number {
  if (!cx.focused) return 0;
  const { selection } = editor;
  const text = displayed(props, editor.text);
  const { width } = textBox(props, cx);
  const caret = cx.text.width(text.slice(0, selection.head), FONT);
  const showing = clamp(cx.state.scrollX, caret - width, caret);
  return Math.round(clamp(showing, 0, cx.text.width(text, FONT) - width));
}

function paintLine(props: Props, cx: PaintContext<State>, box: Rect): DrawCommand[] {
  const editor = shown(props, cx.state);
  const { selection, composition } = editor;
  const text = displayed(props, editor.text);
  const left = box.x - scrollFor(props, cx, editor);
  const xOf = (offset: number): number => left + cx.text.width(text.slice(0, offset), FONT);
  const top = (box.height - CARET_HEIGHT) / 2;
  const span = (from: number, to: number, y: number, height: number, color: Color): DrawCommand => {
    const length = Math.max(cx.hairline, xOf(to) - xOf(from));
    return { type: 'rect', x: xOf(from), y, width: length, height, color: cx.color(color) };
  };
  const line = text || cx.text.fit(props.placeholder ?? '', FONT, box.width);
  const color = cx.color(text === '' || props.disabled ? 'muted' : 'text');
  const { from, to } = rangeOf(selection);

  const commands: DrawCommand[] = [];
  if (cx.focused && from < to) commands.push(span(from, to, top - 1, CARET_HEIGHT + 2, 'selection'));
  // The caret and the selection are placed from the left.
  const width = cx.text.width(line, FONT);
  commands.push({ type: 'text', ...box, x: left, width, text: line, font: FONT, color, direction: 'ltr' });
  if (cx.focused && composition)
    commands.push(span(composition.from, composition.to, top + CARET_HEIGHT, cx.hairline, 'text'));
  if (cx.focused && from === to) commands.push(span(from, to, top, CARET_HEIGHT, 'text'));
  return commands;
}
