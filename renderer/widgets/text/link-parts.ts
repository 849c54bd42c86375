import { EMPTY_RECT, type Rect, union } from '../../../shared/geometry.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { isPress } from '../press.ts';
import type { PlacedSpan } from './spans.ts';

interface Props extends Rect {
  readonly text: string;
  readonly onPress: unknown;
  /** A link that wraps has a node on each line, and the first speaks and takes the focus for all. */
  readonly isFirst: boolean;
}

const link: Widget<Props> = {
  layout: ({ x, y, width, height }) => ({ place: { x, y, width, height } }),
  behavior: ({ isFirst }) => ({ focusable: isFirst, cursor: 'pointer' }),
  paint: (_, cx) => [
    ...decorate({ background: cx.hovered ? 'hover' : undefined, radius: 3 }, cx),
    ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 2, 2)] : []),
  ],
  semantics: ({ text, isFirst }) => (isFirst ? { role: 'link', text, actions: ['activate'] } : undefined),
  event({ onPress }, event, cx) {
    const follows = isPress(event, cx, ['Enter']);
    if (follows) cx.send(onPress);
    return follows || event.type === 'pointer-down';
  },
};

const prose: Widget<Rect & { readonly text: string }> = {
  layout: ({ x, y, width, height }) => ({ place: { x, y, width, height } }),
  behavior: () => ({ passive: true }),
  semantics: ({ text }) => ({ role: 'text', text }),
};

/** The links of a text and what lies between them, as nodes in reading order. `rectsOf` gives where a range is drawn. */
export function linkParts(
  spans: readonly PlacedSpan[],
  text: string,
  rectsOf: (from: number, to: number) => Rect[],
): View[] {
  const views: View[] = [];
  let done = 0;
  const addProse = (to: number): void => {
    const rect = rectsOf(done, to).reduce(union, EMPTY_RECT);
    if (done < to) views.push(viewOf(prose, { key: `text:${views.length}`, ...rect, text: text.slice(done, to) }));
  };
  for (const [index, { id, from, to, text: label, onPress }] of spans.entries()) {
    // A link past the line limit is read as prose.
    const rects = onPress === undefined ? [] : rectsOf(from, to);
    if (rects.length === 0) continue;
    addProse(from);
    for (const [part, rect] of rects.entries())
      views.push(
        viewOf(link, {
          ...rect,
          id: part === 0 ? id : undefined,
          key: `${index}.${part}`,
          text: label,
          onPress,
          isFirst: part === 0,
        }),
      );
    done = to;
  }
  addProse(text.length);
  return views;
}
