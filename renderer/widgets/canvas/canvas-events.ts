import { contains, type Point } from '../../../shared/geometry.ts';
import type { KeyInput, Modifiers, PointerInput } from '../../../shared/input.ts';
import { IDENTITY, invert, transformPoint } from '../../paint/matrix.ts';
import type { EventContext, PaintContext, TouchDrag, WidgetEvent } from '../../view/widget.ts';
import { rove } from '../behavior/roving.ts';
import { isPress } from '../press.ts';
import type { CanvasDrag } from './canvas-props.ts';
import { activeIndex, activePart, type Hold, type Props, type State } from './canvas-state.ts';
import type { Compiled } from './compile.ts';
import { describedParts, indexOfPart, type Located, partAt } from './parts.ts';

type Cx = EventContext<State>;

/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 3;
const PAGE = 10;
const NUDGES: ReadonlyMap<string, Point> = new Map([
  ['ArrowLeft', { x: -10, y: 0 }],
  ['ArrowRight', { x: 10, y: 0 }],
  ['ArrowUp', { x: 0, y: -10 }],
  ['ArrowDown', { x: 0, y: 10 }],
]);
const NO_MODIFIERS: Modifiers = { shift: false, ctrl: false, alt: false, meta: false };

export function handleEvent(props: Props, event: WidgetEvent, cx: Cx): boolean {
  if (event.type === 'press-cancel') return cancelHold(props, cx);
  const scene = cx.state.cache.get(props.scene, cx.size, cx);
  if (event.type === 'leave') hover(props, scene, undefined, cx);
  if (props.disabled) return false;
  switch (event.type) {
    case 'hover':
      hover(props, scene, { x: event.x, y: event.y }, cx);
      // A tooltip around the canvas needs it too.
      return false;
    case 'context-press':
      activate(props, scene, partAt(scene, event)?.key, cx);
      return false;
    case 'context-menu': {
      const point = event.byKeyboard ? undefined : { x: event.x, y: event.y };
      const part = point ? partAt(scene, point) : activePart(scene, cx.state);
      if (props.onContextMenu) cx.send(props.onContextMenu({ key: part?.key, point }));
      return false;
    }
    case 'pointer-down':
    case 'pointer-move':
    case 'pointer-up':
      return onPointer(props, scene, event, cx);
    case 'key':
      return onKey(props, scene, event, cx);
    case 'action': {
      // The first target is a part's node, which says where in the set it is.
      const position = event.targets[0]?.position;
      const [part] = position === undefined ? [] : describedParts(scene, position - 1, position);
      if (!part || event.targets[0]?.role !== 'option') return false;
      activate(props, scene, part.key, cx);
      return isPress(event, cx) ? press(props, part, centerOf(part), NO_MODIFIERS, 0, cx) : true;
    }
    default:
      return false;
  }
}

/** A finger drags a part that can be dragged, and scrolls from anywhere else. */
export function touchDragAt(props: Props, cx: PaintContext<State>, at: Point): TouchDrag | undefined {
  const part = props.disabled ? undefined : partAt(cx.state.cache.get(props.scene, cx.size, cx), at);
  return part && holdOf(props, part, at).isDraggable ? 'both' : undefined;
}

function hover({ onHover, onPointerMove }: Props, scene: Compiled, pointer: Point | undefined, cx: Cx): void {
  const hovered = pointer && partAt(scene, pointer)?.key;
  const isNew = hovered !== cx.state.hovered;
  const hasMoved = pointer !== cx.state.pointer;
  cx.setState({ ...cx.state, pointer, hovered });
  if (hasMoved && onPointerMove) cx.send(onPointerMove(pointer));
  if (isNew && onHover) cx.send(onHover(hovered));
}

function activate({ onActive }: Props, scene: Compiled, key: string | undefined, cx: Cx): void {
  const index = key === undefined ? -1 : indexOfPart(scene, key);
  if (key === undefined || index < 0 || key === cx.state.active?.key) return;
  cx.setState({ ...cx.state, active: { key, index } });
  if (onActive) cx.send(onActive(key));
}

function onPointer(props: Props, scene: Compiled, event: PointerInput, cx: Cx): boolean {
  const point = { x: event.x, y: event.y };
  if (event.type === 'pointer-down') {
    const part = partAt(scene, point);
    if (!part) return false;
    activate(props, scene, part.key, cx);
    cx.setState({ ...cx.state, pointer: point, hold: holdOf(props, part, point) });
    return true;
  }
  const { hold } = cx.state;
  if (!hold) return true;
  if (event.type === 'pointer-move') {
    const hasMoved = hold.last ?? Math.hypot(point.x - hold.from.x, point.y - hold.from.y) >= DRAG_THRESHOLD;
    if (!hold.isDraggable || !hasMoved) return true;
    cx.setState({ ...cx.state, pointer: point, hold: { ...hold, last: point } });
    drag(props, hold, hold.last ? 'move' : 'start', point, cx);
    return true;
  }
  const isInside = contains({ ...cx.size, x: 0, y: 0 }, point);
  cx.setState({ ...cx.state, pointer: isInside ? point : undefined, hold: undefined });
  const part = isInside && !hold.last ? partAt(scene, point) : undefined;
  if (hold.last) drag(props, hold, 'end', point, cx);
  else if (part?.key === hold.key) press(props, part, point, event, Math.max(1, event.clicks), cx);
  return true;
}

function onKey(props: Props, scene: Compiled, event: KeyInput, cx: Cx): boolean {
  if (event.key === 'Escape') return cancelHold(props, cx);
  const part = activePart(scene, cx.state);
  if (!part) return false;
  const from = centerOf(part);
  if (isPress(event, cx)) return press(props, part, from, event, 0, cx);

  const hold = holdOf(props, part, from);
  const nudge = event.shift && hold.isDraggable ? NUDGES.get(event.key) : undefined;
  if (nudge) {
    drag(props, hold, 'start', from, cx);
    drag(props, hold, 'end', { x: from.x + nudge.x, y: from.y + nudge.y }, cx);
    return true;
  }
  const items = { count: scene.described, current: activeIndex(scene, cx.state) };
  const index = rove(event, items, { axis: 'both', page: PAGE });
  const [next] = index === undefined ? [] : describedParts(scene, index, index + 1);
  if (!next) return false;
  // A pointer that rests on another part would keep the overlay there.
  hover(props, scene, undefined, cx);
  activate(props, scene, next.key, cx);
  cx.reveal(next.bounds);
  return true;
}

function holdOf({ onDrag }: Props, { key, item, matrix }: Located, from: Point): Hold {
  const isDraggable = onDrag !== undefined && item.draggable === true && !item.disabled;
  return { key, inverse: invert(matrix) ?? IDENTITY, isDraggable, cursor: item.cursor, from };
}

export function cancelHold(props: Props, cx: Cx): boolean {
  const { hold } = cx.state;
  if (!hold) return false;
  cx.setState({ ...cx.state, hold: undefined });
  if (hold.last) drag(props, hold, 'cancel', hold.from, cx);
  return true;
}

function drag({ onDrag }: Props, hold: Hold, phase: CanvasDrag['phase'], to: Point, cx: Cx): void {
  const [before, { x, y }] = [transformPoint(hold.inverse, hold.last ?? hold.from), transformPoint(hold.inverse, to)];
  if (onDrag) cx.send(onDrag({ key: hold.key, phase, x, y, dx: x - before.x, dy: y - before.y }));
}

function press({ onPress }: Props, part: Located, at: Point, keys: Modifiers, clicks: number, cx: Cx): boolean {
  if (!onPress || part.item.disabled) return false;
  const { shift, ctrl, alt, meta } = keys;
  const point = transformPoint(invert(part.matrix) ?? IDENTITY, at);
  cx.send(onPress({ key: part.key, ...point, shift, ctrl, alt, meta, clicks }));
  return true;
}

function centerOf({ bounds }: Located): Point {
  return { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
}
