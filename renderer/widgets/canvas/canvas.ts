import { clamp, inflate, intersection, isEmpty, type Rect, type Size } from '../../../shared/geometry.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Context, Cursor, PaintContext, Part, Widget } from '../../view/widget.ts';
import { windowListener } from '../behavior/window-listener.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { cancelHold, handleEvent, touchDragAt } from './canvas-events.ts';
import type { CanvasProps } from './canvas-props.ts';
import { activeIndex, activePart, frameOf, hoveredPart, type Props, SceneCache, type State } from './canvas-state.ts';
import { compile, type Compiled } from './compile.ts';
import { describedParts } from './parts.ts';

/** How many parts, around the active one, are in the semantic tree. */
const MAX_PUBLISHED = 60;
const RING_OFFSET = 3;
const DISABLED_OPACITY = 0.5;

const canvasWidget: Widget<Props, State> = {
  physical: true,
  state: (_, previous) => previous?.state ?? { cache: new SceneCache() },
  layout(props, cx) {
    // The clip keeps the parts' elements in the shadow off the views around the canvas.
    return { ...props, clipRadius: cx.radius(props.radius), opacity: props.disabled ? DISABLED_OPACITY : undefined };
  },
  behavior(props, cx) {
    if (props.disabled) return {};
    const scene = cx.state.cache.get(props.scene, cx.lastSize, cx);
    const focusable = scene.described > 0;
    const { autofocus, contextMenu } = props;
    return { focusable, autofocus: focusable && autofocus, contextMenu, cursor: cursorOf(props, scene, cx) };
  },
  // A canvas whose parts have no labels takes no focus, and must still hear the Escape that ends a drag.
  children: (props, cx) => [
    cx.state.hold?.last !== undefined &&
      !cx.focused &&
      windowListener({
        onKey: ({ key }) => (key === 'Escape' ? { message: cx.local((own) => cancelHold(props, own)) } : undefined),
      }),
  ],
  paint(props, cx) {
    const scene = cx.state.cache.get(props.scene, cx.size, cx);
    const box = { ...cx.size, x: 0, y: 0 };
    const clip = { type: 'rect', ...box, radius: cx.radius(props.radius) } as const;
    const clipped = (commands: readonly DrawCommand[]): DrawCommand => ({ type: 'group', clip, commands, extent: box });
    return [
      ...decorate({ background: props.background, radius: props.radius }, cx),
      clipped(scene.commands),
      ...decorate({ ...props, background: undefined }, cx),
      clipped(overlayOf(props, scene, cx)),
    ];
  },
  semantics(props, cx) {
    const { label, disabled, multiSelectable } = props;
    const scene = cx.state.cache.get(props.scene, cx.size, cx);
    if (scene.described === 0) return { role: 'img', label, disabled };
    return { role: 'listbox', label, disabled, multiSelectable, parts: partsOf(props, scene, cx) };
  },
  touchDrag: touchDragAt,
  event: handleEvent,
};

/** A scene of shapes, text and groups. Those with a key can be hit, and those with a label too can be focused and read. */
export function canvas<
  const Msg = never,
  const Dragged = Msg,
  const Hovered = Msg,
  const Active = Msg,
  const Moved = Msg,
  const Asked = Msg,
>(
  props: CanvasProps<Msg, Dragged, Hovered, Active, Moved, Asked>,
): View<NoInfer<Msg | Dragged | Hovered | Active | Moved | Asked>> {
  return viewOf(canvasWidget, props);
}

function cursorOf({ cursor, onDrag, onPress }: Props, scene: Compiled, { state }: Context<State>): Cursor | undefined {
  const item = hoveredPart(scene, state)?.item;
  if (state.hold?.last) return state.hold.cursor ?? 'grabbing';
  if (!item || item.disabled) return cursor;
  return item.cursor ?? (item.draggable && onDrag ? 'grab' : onPress ? 'pointer' : cursor);
}

function overlayOf({ overlay }: Props, scene: Compiled, cx: PaintContext<State>): readonly DrawCommand[] {
  const active = cx.focusVisible ? activePart(scene, cx.state) : undefined;
  const items = overlay?.({ ...frameOf(cx.size, cx), hovered: hoveredPart(scene, cx.state), active }) ?? [];
  const { commands } = compile(items, cx);
  if (!active) return commands;
  // A part that is out of view leaves the ring to the canvas.
  const room = inflate({ ...cx.size, x: 0, y: 0 }, -RING_OFFSET);
  const shown = intersection(inflate(active.bounds, 0.5), room);
  const radius = active.item.type === 'circle' && !isEmpty(shown) ? 'full' : 'small';
  return [focusRing(cx, isEmpty(shown) ? room : shown, radius, RING_OFFSET), ...commands];
}

function partsOf({ id, onPress }: Props, scene: Compiled, cx: PaintContext<State>): Part[] {
  const active = activeIndex(scene, cx.state);
  const from = Math.max(0, Math.min(active - MAX_PUBLISHED / 2, scene.described - MAX_PUBLISHED));
  const keys = new Set<string>();
  return describedParts(scene, from, from + MAX_PUBLISHED).map(({ key, item, bounds }, index) => {
    if (keys.has(key)) throw new Error(`Two parts of a canvas have the key "${key}".`);
    keys.add(key);
    return {
      key,
      id: id === undefined ? undefined : `${id}.${key}`,
      role: 'option',
      label: item.label,
      description: item.description,
      selected: item.selected,
      disabled: item.disabled,
      position: from + index + 1,
      setSize: scene.described,
      bounds: keptWithin(bounds, cx.size),
      inner: true,
      active: from + index === active,
      actions: onPress && ['activate'],
    };
  });
}

/** A part that is out of view waits at the edge, and a flat one gets a size. */
function keptWithin({ x, y, width, height }: Rect, size: Size): Rect {
  const [left, top] = [clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1)];
  return {
    x: left,
    y: top,
    width: clamp(x + width - left, 1, size.width - left),
    height: clamp(y + height - top, 1, size.height - top),
  };
}
