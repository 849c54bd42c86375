import type { Point } from '../../../shared/geometry.ts';
import type { KeyInput } from '../../../shared/input.ts';
import type { DragItem } from '../../input/drag-types.ts';
import { FONTS } from '../../text/font.ts';
import type { PaintContext } from '../../view/widget.ts';
import { isSelected, type ItemKey } from '../behavior/selection.ts';
import { row } from '../box.ts';
import { text } from '../text.ts';
import { type Cx, type Landing, type Props, sourceOf, type State } from './list-props.ts';

interface Moving {
  readonly keys: ReadonlySet<ItemKey>;
  readonly label: string;
}

/** The item under a point, if there is one. */
export function indexUnder({ items }: Props, point: Point, cx: PaintContext<State>): number | undefined {
  const { window } = cx.state;
  const y = point.y + cx.viewport.y;
  return y >= window.topOf(0) && y < window.topOf(items.length) ? window.indexAt(y) : undefined;
}

/** An item takes the rest of the selection with it, in the list's order. */
function movingWith(props: Props, index: number, cx: PaintContext<State>): Moving {
  const { selection, items, itemText } = props;
  const { count, keyAt, isEnabled } = sourceOf(props);
  const keys = new Set<ItemKey>();
  if (selection?.multiple && selection.value.size > 1 && isSelected(selection, keyAt(index))) {
    for (let at = 0; at < count && keys.size < selection.value.size; at++)
      if (selection.value.has(keyAt(at)) && isEnabled?.(at) !== false) keys.add(keyAt(at));
  } else keys.add(keyAt(index));
  return { keys, label: keys.size > 1 ? cx.theme.strings.itemCount(keys.size) : itemText(items.at(index)) };
}

/** A list's window is the type of its drags, so only the list itself takes them. */
export function dragFrom(props: Props, cx: PaintContext<State>, at: Point): DragItem | undefined {
  const index = props.moves && !props.disabled ? indexUnder(props, at, cx) : undefined;
  // The press put the cursor on its item, unless that is disabled or something else took the press.
  if (index === undefined || index !== cx.state.cursor?.index) return undefined;
  const { keys, label } = movingWith(props, index, cx);
  const preview = row({ paddingX: 'm', paddingY: 6 }, [text({ lines: 1, font: FONTS.label }, label)]);
  return { type: cx.state.window, value: keys, label, preview };
}

/** Where the list's own items would land. */
export function dropAt(
  props: Props,
  cx: PaintContext<State>,
  item: DragItem,
  at: Point | undefined,
): Landing | undefined {
  const { window } = cx.state;
  if (!at || item.type !== window || props.disabled || props.items.length === 0) return undefined;
  const y = at.y + cx.viewport.y;
  const index = Math.min(window.indexAt(y), props.items.length - 1);
  const share = (y - window.topOf(index)) / window.heightOf(index);
  // The type says that `dragFrom` made the value.
  return props.moves?.at(item.value as Moving['keys'], index, share, cx.theme.strings);
}

/** Moves items for Alt with an arrow, and says whether the key was one of those. */
export function moveByKey(props: Props, index: number, { key, ctrl, meta, shift }: KeyInput, cx: Cx): boolean {
  const arrows = props.role === 'tree' ? /^Arrow/ : /^Arrow(?:Up|Down)$/;
  if (!props.moves || ctrl || meta || shift || !arrows.test(key)) return false;
  const { strings } = cx.theme;
  const { keys, label } = movingWith(props, index, cx);
  const landing = props.moves.byKey(keys, index, key, strings);
  cx.announce(landing ? strings.dropped(label, landing.label) : strings.dragCancelled(label));
  for (const message of landing?.messages() ?? []) cx.send(message);
  return true;
}
