import type { Point } from '../../../shared/geometry.ts';
import type { DragItem, DragView, DropChoice } from '../../input/drag-types.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { paintFloating } from '../behavior/popup.ts';
import { isPress } from '../press.ts';

const MAX_PREVIEW_WIDTH = 280;

/** One picture to a screen reader, so that the ids and controls in it do not appear twice. */
const preview: Widget<{ readonly item: DragItem; readonly corner: Point }> = {
  layout: ({ item: { width }, corner }) => ({
    left: corner.x,
    top: corner.y,
    width,
    maxWidth: width ?? MAX_PREVIEW_WIDTH,
  }),
  children: ({ item }) => [item.preview],
  paint: (_, cx) => paintFloating(cx, 'control'),
  semantics: ({ item }) => ({ id: 'casement.drag.preview', role: 'img', label: item.label }),
};

/** A screen reader that keeps the arrow keys to itself reads its way to these. */
const choice: Widget<DropChoice> = {
  layout: ({ bounds }) => ({ place: bounds }),
  behavior: () => ({ focusable: true }),
  semantics: ({ label }, cx) => ({ role: 'button', label: cx.theme.strings.dropHere(label), actions: ['activate'] }),
  event({ drop }, event, cx) {
    if (!isPress(event, cx)) return false;
    drop();
    return true;
  },
};

const layer: Widget<DragView> = {
  physical: true,
  layout: () => ({ place: 'window' }),
  behavior: () => ({ passive: true, besideModal: true }),
  children: ({ item, corner, choices = [] }) => [
    corner && viewOf(preview, { item, corner }),
    ...choices.map((each) => viewOf(choice, each)),
  ],
  semantics: (_, cx) => ({ id: 'casement.drag', role: 'region', label: cx.theme.strings.dragRegion }),
};

/** What lies over the window during a drag: the preview, or a button for each target. */
export function dragLayer(drag: DragView): View {
  return viewOf(layer, { ...drag, key: 'drag' });
}
