import type { Rect } from '../../../shared/geometry.ts';
import type { TextLine } from '../../text/text-line.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { type LineLook, paintCaret, paintLine } from './control-paint.ts';

/** `x` is where the line starts within a row that is as wide as the content. */
interface RowProps extends Rect, LineLook {
  readonly key: string;
  readonly line: TextLine;
}

const row: Widget<RowProps> = {
  physical: true,
  layout: ({ y, width, height }) => ({ place: { x: 0, y, width, height } }),
  behavior: () => ({ passive: true }),
  paint: (props, cx) => paintLine(props.line, { x: props.x, y: 0, height: props.height }, props, cx),
};

/** A node of its own, so that blinking and moving it repaints no row. */
const caret: Widget<Rect> = {
  physical: true,
  layout: ({ y, height }) => ({ place: { x: 0, y, width: 0, height } }),
  behavior: () => ({ passive: true }),
  paint: (rect, cx) => [paintCaret({ ...rect, y: 0 }, cx)],
};

export function areaRow(props: RowProps): View {
  return viewOf(row, props);
}

export function areaCaret(props: Rect & { readonly key: string }): View {
  return viewOf(caret, props);
}
