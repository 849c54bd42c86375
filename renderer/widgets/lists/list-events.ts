import { clamp } from '../../../shared/geometry.ts';
import type { KeyInput, PointerInput } from '../../../shared/input.ts';
import { isPlain } from '../../input/keys.ts';
import type { WidgetEvent } from '../../view/widget.ts';
import { rove } from '../behavior/roving.ts';
import {
  clickGesture,
  type Gesture,
  isSelected,
  keyGesture,
  moveGesture,
  proposeSelection,
} from '../behavior/selection.ts';
import { typeAhead } from '../behavior/type-ahead.ts';
import { indexUnder, moveByKey } from './list-drag.ts';
import { type Cx, type Props, sourceOf } from './list-props.ts';

/** The pointer, the keys and the actions of a list box or a tree. */
export function handleEvent(props: Props, event: WidgetEvent, cx: Cx): boolean {
  if (event.type === 'tab-in') revealCursor(cx);
  const index = aimOf(props, event, cx);
  if (index === undefined || sourceOf(props).isEnabled?.(index) === false) return false;
  if (event.type === 'key') return pressKey(props, index, event, cx);
  if (props.itemEvent?.(index, event, cx, props)) return true;
  const key = sourceOf(props).keyAt(index);
  const forMenu = isSelected(props.selection, key) ? undefined : 'only';
  switch (event.type) {
    case 'pointer-down':
      press(props, index, event, cx);
      return true;
    case 'pointer-up':
      if (cx.state.pressed === key) setCursor(props, index, 'only', cx);
      return true;
    case 'intent':
      setCursor(props, index, 'all', cx);
      return true;
    case 'context-press':
      setCursor(props, index, forMenu, cx);
      return true;
    case 'action': {
      const { type } = event.action;
      const gestures: Partial<Record<typeof type, Gesture>> = {
        select: 'toggle',
        activate: 'only',
        'show-menu': forMenu,
      };
      if (type !== 'focus' && !(type in gestures)) return false;
      moveTo(props, index, gestures[type], cx);
      if (type === 'activate') activate(props, index, cx);
      return true;
    }
    default:
      return false;
  }
}

/** Puts the cursor on an item, selects by a gesture, and scrolls there. */
export function moveTo(props: Props, index: number, gesture: Gesture | undefined, cx: Cx): void {
  if (sourceOf(props).isEnabled?.(index) === false) return;
  setCursor(props, index, gesture, cx);
  revealCursor(cx);
}

/** The item that an event is for. */
function aimOf(props: Props, event: WidgetEvent, cx: Cx): number | undefined {
  const { cursor, window } = cx.state;
  if (event.type === 'key' || event.type === 'intent') return cx.focused ? cursor?.index : undefined;
  if (event.type === 'action')
    return window.rows.find(({ key }) => event.targets.some(({ id }) => id === `${props.id}.${key}`))?.index;
  const isPress = event.type === 'pointer-down' || event.type === 'pointer-up' || event.type === 'context-press';
  return isPress ? indexUnder(props, event, cx) : undefined;
}

function setCursor(props: Props, index: number, gesture: Gesture | undefined, cx: Cx): void {
  const source = sourceOf(props);
  const cursor = { key: source.keyAt(index), index };
  const anchor = gesture === 'only' || gesture === 'toggle' ? cursor : cx.state.anchor;
  cx.setState({ ...cx.state, cursor, anchor, pressed: undefined });
  if (!props.selection || !gesture) return;
  for (const message of proposeSelection(props.selection, source, gesture, index, anchor?.index)) cx.send(message);
}

function revealCursor(cx: Cx): void {
  const { cursor, window } = cx.state;
  if (!cursor) return;
  cx.setState({ ...cx.state, destination: { ...cursor, align: 'nearest' } });
  // The list may itself be partly out of view.
  const height = Math.min(window.heightOf(cursor.index), cx.size.height);
  const y = clamp(window.topOf(cursor.index) - cx.viewport.y, 0, cx.size.height - height);
  cx.reveal({ x: 0, y, width: cx.size.width, height });
}

function press(props: Props, index: number, event: PointerInput, cx: Cx): void {
  const key = sourceOf(props).keyAt(index);
  const gesture = clickGesture(event, cx.platform);
  const waits = gesture === 'only' && props.moves !== undefined && isSelected(props.selection, key);
  setCursor(props, index, waits ? undefined : gesture, cx);
  if (waits) cx.setState({ ...cx.state, pressed: key });
  if (event.clicks === 2 && gesture === 'only') activate(props, index, cx);
}

function activate({ onActivate, items, itemKey }: Props, index: number, cx: Cx): void {
  if (onActivate) cx.send(onActivate(itemKey(items.at(index))));
}

function pressKey(props: Props, current: number, input: KeyInput, cx: Cx): boolean {
  const { items, itemText, selection, onActivate } = props;
  if (input.alt && moveByKey(props, current, input, cx)) {
    revealCursor(cx);
    return true;
  }
  if (props.itemEvent?.(current, input, cx, props)) return true;
  const around = { ...sourceOf(props), current, labelOf: (index: number) => itemText(items.at(index)) };

  const { window } = cx.state;
  const pageEnd = window.topOf(current) + (input.key === 'PageUp' ? -1 : 1) * cx.size.height;
  const page = Math.max(1, Math.abs(window.indexAt(pageEnd) - current) - (input.key === 'PageUp' ? 1 : 0));
  // Command moves without selecting on macOS, as Control does elsewhere.
  const moved = rove({ ...input, meta: input.meta && cx.platform !== 'mac' }, around, { axis: 'vertical', page });
  if (moved !== undefined) {
    cx.setState({ ...cx.state, typed: undefined });
    moveTo(props, moved, moveGesture(input, cx.platform), cx);
    return true;
  }

  const search = typeAhead(input, around, cx.state.typed, cx.now);
  if (search) {
    cx.setState({ ...cx.state, typed: search.typed });
    if (search.index !== undefined) moveTo(props, search.index, 'only', cx);
    return true;
  }

  const gesture = keyGesture(input, cx.platform);
  if (gesture === 'all' && !selection?.multiple) return false;
  if (gesture) (gesture === 'all' ? setCursor : moveTo)(props, current, gesture, cx);
  const opens = input.key === 'Enter' && onActivate !== undefined && isPlain(input);
  if (opens) activate(props, current, cx);
  return gesture !== undefined || opens;
}
