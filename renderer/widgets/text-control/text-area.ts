import { clamp, inflate, isEmpty } from '../../../shared/geometry.ts';
import type { TextRange } from '../../../shared/input.ts';

import type { Findable } from '../../find/findable.ts';
import type { DocumentLayout } from '../../text/document-layout.ts';
import { caretOf, type Editor, rangeOf } from '../../text/editor.ts';
import { cssFont, FONTS } from '../../text/font.ts';
import { caretRect, type Row } from '../../text/rows.ts';
import type { TextChange, TextDocument } from '../../text/text-document.ts';
import type { Caret } from '../../text/text-line.ts';
import { type Child, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Context, PaintContext, Widget } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';
import { scrollbars } from '../scrollbar.ts';
import { text } from '../text.ts';
import { FIND_STEP, marksByRow, matchesIn } from './area-find.ts';
import { areaCaret, areaRow } from './area-row.ts';
import { AreaView } from './area-view.ts';
import { handleControlEvent } from './control-events.ts';
import { paintFrame } from './control-paint.ts';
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
import { shadowWindow } from './shadow-window.ts';

export interface TextAreaProps<Msg> extends TextControlProps {
  readonly value: TextDocument;
  /**
   * Proposes a change. To take it, `update` sets the value to `result`, which equals `value.apply(change)`. After an undo
   * that is the very document that the model had then.
   */
  onChange(this: void, change: TextChange, result: TextDocument): Msg;
  /** Leaves out the outline and gives the text wider margins, for an editor that fills a window. */
  readonly plain?: boolean;
}

type Props = TextAreaProps<unknown>;

interface State extends Control {
  readonly view: AreaView;
  /** Counts the requests to show the caret. */
  readonly reveals: number;
  /** What the last request was to show instead, if Find made it. */
  readonly match?: Caret;
  /** The part of the text that the shadow holds. */
  readonly window: TextRange | undefined;
}

/** The outline lies this far outside the scroller, so that it needs no layer above the text. */
const FRAME = 4;
const DEFAULT_HEIGHT = 96;
/** The cover ends at most this far from the viewport. */
const MARGIN = 512;

const area: Widget<Props, State> = {
  physical: true,
  state: ({ value }, previous) =>
    previous
      ? withValue(previous.state, value, true)
      : { ...controlOf(value, 0), view: new AreaView(), reveals: 0, window: undefined },
  layout(props, cx) {
    const { viewport, state } = cx;
    const background = props.plain ? 'background' : props.disabled || props.readOnly ? 'surface' : 'raised';
    const own = { grow: 1, scrollAxis: 'vertical', backdrop: cx.color(background) } as const;
    if (isEmpty(viewport)) return own;
    const layout = layOut(props, cx);
    const y = state.view.settle(layout, viewport, MARGIN, state.reveals, caretOf(shown(state)), state.match);
    return { ...own, extent: { width: 0, height: layout.height }, scrollTo: y === viewport.y ? undefined : { y } };
  },
  behavior: behaviorOf,
  children,
  paint: (props, cx) => (props.plain ? [] : paintFrame(props, inflate({ ...cx.size, x: 0, y: 0 }, FRAME), cx)),
  semantics(props, cx) {
    const { doc } = shown(cx.state);
    const layout = layOut(props, cx);
    const { left, width, font, lineHeight } = layout.style;
    const { from, to } = shadowWindow(layout, shown(cx.state), cx.state.window);
    const first = layout.rowOf({ offset: from });
    const caret = cx.focused ? caretRect(layout, caretOf(shown(cx.state))) : undefined;
    const spec = semanticsOf(props, cx.state, {
      caret: caret && { ...caret, y: caret.y - cx.viewport.y },
      box: { x: left, y: first.y - cx.viewport.y, width, height: cx.size.height },
      scrollX: 0,
      font: cssFont(font, cx.text.families),
      direction: cx.direction,
      multiline: { from, length: doc.length, lineHeight },
    });
    return { ...spec, value: doc.slice(from, to) };
  },
  findable,
  intents: (props, cx) => intentsOf(props, cx.state),
  selectedText: (_, cx) => selectedText(cx.state),
  event(props, event, cx) {
    const { viewport, state } = cx;
    const layout = layOut(props, cx);
    const before = shown(state);
    const next = handleControlEvent(props, event, cx, {
      rows: layout,
      box: { ...cx.size, x: 0, y: 0 },
      origin: viewport,
      page: viewport.height - layout.lineHeight,
      propose: (doc) => props.onChange(doc.changeFrom(props.value) ?? { from: 0, to: 0, text: '' }, doc),
    });
    if (!next) return false;
    const moved = next.editor.doc !== before.doc || next.editor.selection !== before.selection;
    const isAll = event.type === 'intent' && event.intent === 'select-all';
    if (event.type === 'key' && event.key.startsWith('Page')) {
      const yOf = (editor: Editor): number => layout.rowOf(caretOf(editor)).y;
      cx.scrollTo({ y: viewport.y + yOf(next.editor) - yOf(before) });
    }
    if (moved && !next.drag) {
      const caret = caretRect(layout, caretOf(before));
      cx.reveal({ ...caret, y: clamp(caret.y - viewport.y, 0, viewport.height - caret.height) });
    }
    const held = shadowWindow(layout, before, state.window);
    const grown = next.editor.doc.length - before.doc.length;
    cx.setState({
      ...next,
      reveals: state.reveals + (moved && !isAll ? 1 : 0),
      match: moved ? undefined : state.match,
      window: { from: held.from, to: held.to + grown },
    });
    return true;
  },
};

const frame: Widget<ViewProps & { readonly plain?: boolean; readonly inner: View<unknown> }> = {
  wraps: true,
  layout: ({ plain, inner, ...style }) => ({
    height: style.grow ? undefined : DEFAULT_HEIGHT,
    ...style,
    direction: 'column',
    padding: plain ? 0 : FRAME,
  }),
  children: ({ inner }) => [inner],
};

/** Editable text of many lines, which wraps and scrolls. Its cost follows what is on screen, not the size of the text. */
export function textArea<const Msg>(props: TextAreaProps<Msg>): View<NoInfer<Msg>> {
  const { id, key = id, value, onChange, ...style } = props;
  return viewOf(frame, { ...style, key, inner: viewOf<Props, State>(area, props) });
}

function layOut({ font: given = FONTS.body, plain }: Props, cx: Context<State>): DocumentLayout {
  const font = cx.font(given);
  const [near, top] = plain ? [20, 16] : [10 - FRAME, 6 - FRAME];
  // The scrollbar's thumb lies over the far margin.
  const far = Math.max(near, 12);
  return cx.state.view.layOut(shown(cx.state).doc, {
    system: cx.text,
    version: cx.text.version,
    font,
    lineHeight: cx.snap(font.lineHeight),
    left: cx.direction === 'rtl' ? far : near,
    top: cx.snap(top),
    width: Math.max(font.size, cx.viewport.width - near - far),
    direction: cx.direction,
  });
}

function findable(props: Props, cx: PaintContext<State>): Findable<State> {
  const { doc, selection } = shown(cx.state);
  return {
    length: doc.length,
    step: FIND_STEP,
    inputs: [doc],
    search: (query, start, end) => matchesIn(doc, query, start, end),
    start() {
      const { y, height } = cx.viewport;
      const layout = layOut(props, cx);
      const { from } = rangeOf(selection);
      const caretY = layout.rowOf({ offset: from }).y;
      const { base, line } = layout.rowAt(y);
      const index = cx.focused && caretY + layout.lineHeight > y && caretY < y + height ? from : base + line.from;
      return { index, from: index };
    },
    reveal: ({ from }, events) =>
      events.setState({ ...cx.state, reveals: cx.state.reveals + 1, match: { offset: from, side: 'after' } }),
    rectOf({ from, to }) {
      const layout = layOut(props, cx);
      const { line, base, x, y } = layout.rowOf({ offset: from, side: 'after' });
      const [extent = { x: 0, width: 1 }] = line.extentsOf(from - base, to - base);
      return { x: x + extent.x, y: y - cx.viewport.y, width: extent.width, height: layout.lineHeight };
    },
    select: ({ from, to }, events) => area.event?.(props, { type: 'set-selection', anchor: from, head: to }, events),
  };
}

function children(props: Props, cx: BuildContext<State>): Child<unknown>[] {
  const { cover, focused, state } = cx;
  if (isEmpty(cover)) return [];
  const editor = shown(state);
  const layout = layOut(props, cx);
  const { left, top, width, font, lineHeight } = layout.style;
  const selection = rangeOf(editor.selection);
  const color = props.disabled ? 'disabled' : 'text';

  const near = layout.rowsIn(cover.y, cover.y + cover.height);
  const marks = cx.found && marksByRow(editor.doc, cx.found, near);
  const rows = near.map((row, index) => {
    const end = row.base + row.line.to;
    return areaRow({
      key: String(row.y),
      line: row.line,
      x: row.x,
      y: row.y,
      width: cover.width,
      height: lineHeight,
      color,
      marks: marks?.[index],
      ...(focused && {
        selection: partIn(row, selection),
        selectsBreak: !row.wraps && selection.from <= end && end < selection.to,
        composition: editor.composition && partIn(row, editor.composition),
      }),
    });
  });
  const caret = showsCaret(props, state, cx) && caretRect(layout, caretOf(editor));
  const hint = editor.doc.length === 0 && props.placeholder;
  return [
    hint ? text({ key: 'placeholder', top, left, width, font, color: 'muted' }, hint) : undefined,
    ...rows,
    // Spaces can hang past the edge, where the caret would not be seen.
    caret && areaCaret({ key: 'caret', ...caret, x: clamp(caret.x, 1, cx.viewport.width - 1) }),
    ...scrollbars(),
  ];
}

/** The part of a range that is in a row, in the line's offsets. */
function partIn({ line, base }: Row, range: TextRange): TextRange | undefined {
  const [from, to] = [Math.max(line.from, range.from - base), Math.min(line.to, range.to - base)];
  return from < to ? { from, to } : undefined;
}
