import { Search, X } from 'lucide';
import type { Rect } from '../../../shared/geometry.ts';
import type { TextRange } from '../../../shared/input.ts';
import { type Findable, findableText } from '../../find/findable.ts';
import { type Mark, marksIn } from '../../find/marks.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { caretOf, type Editor, rangeOf } from '../../text/editor.ts';
import { cssFont, FONTS } from '../../text/font.ts';
import { caretNear, caretRect } from '../../text/rows.ts';
import { TextDocument } from '../../text/text-document.ts';
import { type Child, type ControlledValue, type View, viewOf, withTheme } from '../../view/view.ts';
import type { PaintContext, Widget, WidgetEvent } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';
import { button } from '../button.ts';
import { drawIcon } from '../icon.ts';
import { dropRefused, handleControlEvent } from './control-events.ts';
import { paintCaret, paintFrame, paintLine } from './control-paint.ts';
import {
  behaviorOf,
  type Control,
  controlOf,
  intentsOf,
  selectedText,
  semanticsOf,
  shown,
  showsCaret,
  type TextControlProps,
  withValue,
} from './control.ts';
import { type FieldRow, fieldRow, type FieldScroll, maskOf } from './field-row.ts';

export interface TextFieldProps<Msg, Submit = never, Blur = never>
  extends TextControlProps, ControlledValue<string, Msg> {
  /** Sent for Enter. */
  readonly onSubmit?: Submit;
  /** Sent when the focus has moved to something else in the window. */
  readonly onBlur?: Blur;
  /** A search field has an icon and a Clear button, and Escape empties it. */
  readonly search?: boolean;
  /** Shows a mask. The text reaches `onChange` and nothing else: not the semantic tree, the shadow or the clipboard. */
  readonly password?: boolean;
  /** Room that the text leaves at the end, in pixels, for buttons that lie over the field. */
  readonly trailing?: number;
  /** Draws no background or outline, for a field that is part of something else. */
  readonly frameless?: boolean;
}

type Props = TextFieldProps<unknown, unknown, unknown>;

type State = Control & FieldScroll;

const HEIGHT = 32;
const MAX_MARKS = 200;

const field: Widget<Props, State> = {
  physical: true,
  state({ value }, previous) {
    if (previous?.props.value === value) return previous.state;
    const doc = TextDocument.from(value.replaceAll(/\r\n?|\n/g, ' '));
    return previous ? withValue(previous.state, doc, false) : { ...controlOf(doc, doc.length), base: 0, scroll: 0 };
  },
  layout: ({ height }) => (height === undefined ? { height: HEIGHT } : { grow: 1 }),
  behavior: behaviorOf,
  paint(props, cx) {
    const box = textBox(props, cx);
    const iconX = cx.direction === 'rtl' ? cx.size.width - 26 : 10;
    return [
      ...(props.frameless ? [] : paintFrame(props, { x: 0, y: 0, ...cx.size }, cx)),
      ...(props.search
        ? [
            drawIcon(
              Search,
              { x: iconX, y: (cx.size.height - 16) / 2 },
              cx.color(props.disabled ? 'disabled' : 'muted'),
            ),
          ]
        : []),
      { type: 'clip', ...box, x: box.x - 1, width: box.width + 2, commands: paintText(props, cx) },
    ];
  },
  semantics(props, cx) {
    const { search, password, onSubmit } = props;
    const font = cx.font(props.font ?? FONTS.body);
    const rows = shownRow(props, cx);
    const { line, scroll } = rows;
    const spec = semanticsOf(props, cx.state, {
      isPassword: password,
      caret: cx.focused ? caretRect(rows, caretOf(shown(cx.state))) : undefined,
      box: textBox(props, cx),
      scrollX: line.direction === 'rtl' ? -scroll : scroll,
      font: cssFont(font, cx.text.families),
      direction: line.direction,
    });
    const actions = onSubmit === undefined ? spec.actions : [...(spec.actions ?? []), 'submit' as const];
    return { value: textOf(props, shown(cx.state)), ...spec, role: search ? 'searchbox' : 'textbox', actions };
  },
  findable,
  intents: (props, cx) => intentsOf(props, cx.state, props.password),
  selectedText: ({ password }, cx) => (password ? undefined : selectedText(cx.state)),
  event(props, event, cx) {
    const submits =
      event.type === 'key' ? event.key === 'Enter' : event.type === 'action' && event.action.type === 'submit';
    if (submits && props.onSubmit !== undefined && !props.disabled) {
      dropRefused(cx);
      cx.send(props.onSubmit);
      return true;
    }
    const wasFocused = cx.focused && !(event.type === 'pointer-down' && event.movedFocus);
    const rows = layOut(props, cx, shown(cx.state), wasFocused ? cx.state : undefined);
    const state = handleControlEvent(props, clearing(props, event, shown(cx.state)) ?? event, cx, {
      rows,
      box: textBox(props, cx),
      origin: { x: 0, y: 0 },
      isSecret: props.password,
      propose: (doc) => props.onChange(doc.toString()),
    });
    if (event.type === 'blur' && props.onBlur !== undefined) cx.send(props.onBlur);
    if (!state) return false;
    const { base, scroll } = layOut(props, cx, state.editor, rows);
    cx.setState({ ...state, base, scroll });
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
export function textField<const Msg, const Submit = never, const Blur = never>(
  props: TextFieldProps<Msg, Submit, Blur>,
): View<NoInfer<Msg | Submit | Blur>> {
  const { id, key = id, label, search, value, disabled, readOnly, onChange, ...style } = props;
  const clear = {
    icon: X,
    iconOnly: true,
    variant: 'ghost',
    pointerOnly: true,
    shortcut: 'Escape',
  } as const;
  const children = [
    viewOf<Props, State, Msg | Submit | Blur>(field, props),
    search &&
      value !== '' &&
      !disabled &&
      !readOnly &&
      withTheme(({ strings }) =>
        button({ ...clear, label: strings.clear, top: 4, right: 4, width: 24, height: 24, onPress: onChange('') }),
      ),
  ];
  return viewOf(frame, { key, children, ...style });
}

function findable(props: Props, cx: PaintContext<State>): Findable<State> | undefined {
  if (props.password) return undefined;
  const { doc, selection } = shown(cx.state);
  return {
    ...findableText(doc.toString()),
    start: () => ({ index: 0, from: cx.focused ? rangeOf(selection).from : 0 }),
    rectOf: () => ({ ...cx.size, x: 0, y: 0 }),
    select: ({ from, to }, events) => field.event?.(props, { type: 'set-selection', anchor: from, head: to }, events),
  };
}

/** Each costs a measurement, so of very many only those around what is in view are drawn. */
function marksOf(rows: FieldRow, cx: PaintContext<State>): Mark[] {
  const { base, line } = rows;
  const { found } = cx;
  const current = found?.current && { ...found.current, from: found.current.from - base };
  const marks = marksIn(line.paragraph.text, found && { ...found, current });
  if (marks.length <= MAX_MARKS) return marks;
  const { offset } = caretNear(rows, { x: cx.size.width / 2, y: 0 });
  const first = Math.max(0, marks.findLastIndex(({ from }) => base + from <= offset) - MAX_MARKS / 2);
  return marks.slice(first, first + MAX_MARKS);
}

/** The edit that Escape stands for in a search field. */
function clearing({ search, readOnly }: Props, event: WidgetEvent, { doc }: Editor): WidgetEvent | undefined {
  const clears = search && !readOnly && event.type === 'key' && event.key === 'Escape' && doc.length > 0;
  return clears ? { type: 'replace-text', from: 0, to: doc.length, text: '' } : undefined;
}

function textBox({ search, trailing = 0 }: Props, { size, direction }: PaintContext<State>): Rect {
  const inset = search ? 32 : 10;
  const x = direction === 'rtl' ? inset + trailing : inset;
  return { x, y: 0, width: Math.max(0, size.width - 2 * inset - trailing), height: size.height };
}

function textOf({ password }: Props, { doc }: Editor): string {
  return password ? maskOf(doc) : doc.toString();
}

function shownRow(props: Props, cx: PaintContext<State>): FieldRow {
  return layOut(props, cx, shown(cx.state), cx.focused ? cx.state : undefined);
}

/** Scrolls on from `last` to the caret. Without it, as without the focus, it shows the start or the match that Find is on. */
function layOut(props: Props, cx: PaintContext<State>, editor: Editor, last: FieldScroll | undefined): FieldRow {
  const text = textOf(props, editor);
  const font = cx.font(props.font ?? FONTS.body);
  const style = { system: cx.text, font, box: textBox(props, cx), direction: cx.direction };
  if (last) return fieldRow(text, caretOf(editor), last, style);
  return fieldRow(text, { offset: Math.min(text.length, cx.found?.current?.to ?? 0) }, undefined, style);
}

function paintText(props: Props, cx: PaintContext<State>): DrawCommand[] {
  const { placeholder = '' } = props;
  const font = cx.font(props.font ?? FONTS.body);
  const editor = shown(cx.state);
  const rows = shownRow(props, cx);
  const box = textBox(props, cx);
  const { composition } = editor;
  const inRow = ({ from, to }: TextRange): TextRange => ({ from: from - rows.base, to: to - rows.base });
  const look = {
    color: props.disabled ? 'disabled' : 'text',
    marks: cx.found && !props.password ? marksOf(rows, cx) : undefined,
    ...(cx.focused && { selection: inRow(rangeOf(editor.selection)), composition: composition && inRow(composition) }),
  } as const;
  const commands = paintLine(rows.line, { x: rows.x, y: rows.y, height: rows.lineHeight }, look, cx);
  if (editor.doc.length === 0 && placeholder !== '') {
    const align = cx.direction === 'rtl' ? 'end' : 'start';
    commands.push({
      type: 'text',
      ...box,
      text: cx.text.fit(placeholder, font, box.width),
      font,
      align,
      color: cx.color(props.disabled ? 'disabled' : 'muted'),
    });
  }
  if (showsCaret(props, cx.state, cx)) commands.push(paintCaret(caretRect(rows, caretOf(editor)), cx));
  return commands;
}
