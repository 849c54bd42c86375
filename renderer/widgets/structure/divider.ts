import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, type ViewProps } from '../box.ts';
import { text } from '../text.ts';

export interface DividerProps extends ViewProps {
  /** Of the line. The default is `horizontal`, for a column. */
  readonly orientation?: 'horizontal' | 'vertical';
  /** Shown in the middle of a horizontal line. */
  readonly label?: string;
  /** Leaves it out of the semantic tree. */
  readonly decorative?: boolean;
}

const widget: Widget<DividerProps> = {
  layout(props, { hairline }) {
    if (props.orientation === 'vertical')
      return {
        width: hairline,
        minHeight: 16,
        alignSelf: props.height === undefined ? 'stretch' : undefined,
        ...props,
      };
    const alignSelf = props.width === undefined ? 'stretch' : undefined;
    return { alignSelf, minHeight: hairline, ...props, direction: 'row', align: 'center', gap: 'm' };
  },
  children(props) {
    if (!showsLabel(props)) return [];
    const line = divider({ grow: 1, alignSelf: 'center', decorative: true });
    return [line, text({ font: FONTS.caption, color: 'muted', lines: 1 }, props.label ?? ''), line];
  },
  paint: (props, cx) => (showsLabel(props) ? [] : decorate({ background: 'border' }, cx)),
  semantics: ({ decorative, label, orientation = 'horizontal' }) =>
    decorative ? undefined : { role: 'separator', label, orientation },
};

function showsLabel({ label, orientation }: DividerProps): boolean {
  return label !== undefined && orientation !== 'vertical';
}

/** A hairline across its parent. */
export function divider(props: DividerProps = {}): View {
  return viewOf(widget, props);
}
