import type { Role } from '../../shared/semantics.ts';
import type { TextCommand } from '../paint/draw-command.ts';
import { directionOf } from '../text/direction.ts';
import { type Font, FONTS } from '../text/font.ts';
import type { Color } from '../theme/theme.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import type { ViewProps } from './box.ts';

export interface TextProps extends ViewProps {
  readonly font?: Font;
  readonly color?: Color;
  readonly textAlign?: TextCommand['align'];
  /** Past this many lines the text ends in an ellipsis. By default it wraps without limit. */
  readonly lines?: number;
  /** A `status` or an `alert` is announced when it changes. */
  readonly role?: Extract<Role, 'heading' | 'status' | 'alert' | 'term' | 'definition'>;
  /** Of a heading. The default is 1. */
  readonly level?: number;
}

const widget: Widget<TextProps & { readonly content: string }> = {
  layout: (props) => props,
  measure({ content, font = FONTS.body, lines: maxLines }, cx, maxWidth) {
    const natural = cx.text.wrap(content, font, Infinity, maxLines);
    const width = natural.reduce((widest, line) => Math.max(widest, cx.text.width(line, font)), 0);
    // As in CSS, text that has to wrap or be cut takes all the width on offer.
    const lines = width <= maxWidth ? natural : cx.text.wrap(content, font, maxWidth, maxLines);
    return { width: Math.min(width, maxWidth), height: lines.length * font.lineHeight };
  },
  paint({ content, font = FONTS.body, color = 'text', textAlign, lines }, cx) {
    const direction = directionOf(content);
    return cx.text.wrap(content, font, cx.size.width, lines).map((line, index) => ({
      type: 'text',
      text: line,
      font,
      color: cx.color(color),
      align: textAlign,
      direction,
      x: 0,
      y: index * font.lineHeight,
      // A line holds at least one grapheme, which may be wider than the box.
      width: Math.max(cx.size.width, line.length < 16 ? cx.text.width(line, font) : 0),
      height: font.lineHeight,
    }));
  },
  semantics: ({ content, role, level = 1 }) => ({
    role: role ?? 'text',
    text: content,
    level: role === 'heading' ? level : undefined,
  }),
};

/** Text in one style. */
export function text(props: TextProps, content: string): View {
  return viewOf(widget, { ...props, content });
}
