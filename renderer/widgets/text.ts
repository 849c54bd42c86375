import type { Rect } from '../../shared/geometry.ts';
import type { TextRange } from '../../shared/input.ts';
import type { Role } from '../../shared/semantics.ts';
import { findableText } from '../find/findable.ts';
import { lettersIn, marksIn, paintMarks, shownRects } from '../find/marks.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import { drawRun, type LineBox } from '../text/draw-line.ts';
import { baselineIn, type Font, FONTS } from '../text/font.ts';
import type { TextLine, TextRun } from '../text/text-line.ts';
import type { Color } from '../theme/theme.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Context, Widget } from '../view/widget.ts';
import type { ViewProps } from './box.ts';
import { hitText, type PlacedLine } from './text/hit.ts';
import { linkParts } from './text/link-parts.ts';
import { type BlockLine, type PlacedSpan, placeSpans, plainText, type TextContent } from './text/spans.ts';
import { WrapCache } from './text/wrap-cache.ts';

export interface TextProps extends ViewProps {
  readonly font?: Font;
  readonly color?: Color;
  /** `start` is the left, or the right in a right-to-left layout. */
  readonly textAlign?: 'start' | 'center' | 'end';
  /** Past this many lines the text ends in an ellipsis. By default it wraps without limit. */
  readonly lines?: number;
  /** A `status` or an `alert` is announced when it changes. */
  readonly role?: Extract<Role, 'heading' | 'status' | 'alert' | 'term' | 'definition'>;
  /** Of a heading. The default is 1. */
  readonly level?: number;
  /** `false` keeps it out of any selection. Text in a control or a drag region is never selected. */
  readonly selectable?: boolean;
}

type Props = TextProps & { readonly content: TextContent<unknown> };

const ALIGN_SHARE = { start: 0, center: 0.5, end: 1 };

const plain: Widget<Props, WrapCache> = {
  physical: true,
  state: (_, previous) => previous?.state ?? new WrapCache(),
  layout: (props) => props,
  behavior: ({ selectable }) => ({ selectable }),
  measure(props, cx, maxWidth) {
    const lines = wrap(props, cx, maxWidth);
    const widest = lines.reduce((width, { line }) => Math.max(width, line.width), 0);
    // As in CSS, text that has to wrap takes all the width on offer.
    const width = lines.some(({ line }) => !line.isLast || line.paragraph.isCut) ? maxWidth : widest;
    return {
      width: Math.min(width === Infinity ? widest : width, maxWidth),
      height: lines.length * fontOf(props, cx).lineHeight,
    };
  },
  paint(props, cx) {
    const spans = placeSpans(props.content, fontOf(props, cx));
    const { found, selected } = cx;
    const marks = found && marksIn(plainText(props.content), found);
    return place(props, cx, cx.size.width).flatMap(({ line, base, box }) => {
      const drawn = line.runs.flatMap((run) => paintRun(run, spans[run.stretch] ?? spans[0], box, props, cx));
      if (!selected && !marks?.length) return drawn;
      // A tint alone would leave muted or coloured text too faint, so a selection has a ground and an ink of its own.
      const bands = (selected ? shownRects(line, shifted(selected, base), box) : []).flatMap((rect) => [
        { type: 'rect', ...rect, color: cx.color('background') } as const,
        { type: 'rect', ...rect, color: cx.color('selection') } as const,
        lettersIn(rect, drawn, cx.color('text')),
      ]);
      const end = line.paragraph.isCut && line.isLast ? Infinity : base + line.to;
      const own = marks?.filter(({ from, to }) => to > base + line.from && from < end) ?? [];
      return [
        ...drawn,
        ...bands,
        ...paintMarks(
          line,
          box,
          own.map((mark) => shifted(mark, base)),
          drawn,
          cx,
        ),
      ];
    });
  },
  findable: (props, cx) => ({
    ...findableText(plainText(props.content)),
    rectOf: (match) =>
      place(props, cx, cx.size.width).flatMap(({ line, base, box }) =>
        shownRects(line, shifted(match, base), box),
      )[0] ?? {
        ...cx.size,
        x: 0,
        y: 0,
      },
  }),
  selectable(props, cx) {
    const whole = plainText(props.content);
    return { text: whole, hit: (point) => hitText(place(props, cx, cx.size.width), whole.length, point) };
  },
  semantics: ({ content, role, level = 1 }) => ({
    role: role ?? 'text',
    text: plainText(content),
    level: role === 'heading' ? level : undefined,
  }),
};

/** Text with links, which are nodes of their own so that they can be pointed at and focused. */
const linked: Widget<Props, WrapCache> = {
  ...plain,
  children(props, cx) {
    const { width } = cx.lastSize;
    const lines = place(props, cx, width);
    const rectsOf = (from: number, to: number): Rect[] =>
      lines.flatMap(({ line, base, box }) =>
        line.extentsOf(from - base, to - base).map((extent) => ({ ...box, ...extent, x: box.x + extent.x })),
      );
    return width > 0 ? linkParts(placeSpans(props.content, fontOf(props, cx)), plainText(props.content), rectsOf) : [];
  },
  semantics: ({ role, level = 1 }) => ({ role: role ?? 'generic', level: role === 'heading' ? level : undefined }),
};

/** Text: a string, or a list of strings and styled spans. A span with `onPress` is a link. */
export function text<const Msg = never>(props: TextProps, content: TextContent<Msg>): View<NoInfer<Msg>> {
  const hasLinks =
    typeof content !== 'string' && content.some((span) => typeof span !== 'string' && span.onPress !== undefined);
  return viewOf(hasLinks ? linked : plain, { ...props, content });
}

function fontOf({ font = FONTS.body }: Props, cx: Context<unknown>): Font {
  return cx.font(font);
}

function wrap(props: Props, cx: Context<WrapCache>, maxWidth: number): readonly BlockLine[] {
  return cx.state.get(props.content, fontOf(props, cx), maxWidth, props.lines, cx);
}

function place(props: Props, cx: Context<WrapCache>, width: number): PlacedLine[] {
  return wrap(props, cx, width).map(({ line, base }, index) => ({
    line,
    base,
    box: boxOf(props, cx, width, line, index),
  }));
}

/** A range of the text, in the offsets of a line. */
function shifted<Range extends TextRange>(range: Range, base: number): Range {
  return { ...range, from: range.from - base, to: range.to - base };
}

function boxOf(props: Props, cx: Context<unknown>, width: number, line: TextLine, index: number): LineBox {
  const { lineHeight } = fontOf(props, cx);
  const share = ALIGN_SHARE[props.textAlign ?? 'start'];
  return {
    x: (width - line.width) * (cx.direction === 'rtl' ? 1 - share : share),
    y: index * lineHeight,
    height: lineHeight,
  };
}

function paintRun(run: TextRun, span: PlacedSpan, box: LineBox, props: Props, cx: Context<unknown>): DrawCommand[] {
  const isLink = span.onPress !== undefined;
  const { background, strikethrough, underline = isLink } = span;
  const color = cx.color(span.color ?? (isLink ? 'accentText' : (props.color ?? 'text')));
  const commands: DrawCommand[] = drawRun(run, box, color);
  if (run.hangs || !(background || underline || strikethrough)) return commands;
  const band = { type: 'rect', x: box.x + run.x, width: run.width } as const;
  const baseline = box.y + baselineIn(box.height, run.font);
  if (background)
    commands.unshift({ ...band, y: box.y + 1, height: box.height - 2, radius: 3, color: cx.color(background) });
  if (underline) commands.push({ ...band, y: baseline + 2, height: cx.hairline, color });
  if (strikethrough) commands.push({ ...band, y: baseline - run.font.size / 3, height: cx.hairline, color });
  return commands;
}
