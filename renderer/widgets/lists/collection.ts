import { equal } from '../../../shared/equal.ts';
import { clamp } from '../../../shared/geometry.ts';
import type { Findable } from '../../find/findable.ts';
import { type Child, viewOf } from '../../view/view.ts';
import type { BuildContext, PaintContext, Widget } from '../../view/widget.ts';
import { firstEnabled } from '../behavior/roving.ts';
import { isSelected } from '../behavior/selection.ts';
import { scrollByKey, scrollerRing } from '../scroll.ts';
import { scrollbars } from '../scrollbar.ts';
import { dragFrom, dropAt } from './list-drag.ts';
import { handleEvent, moveTo } from './list-events.ts';
import { type DropMark, type Props, sourceOf, type State } from './list-props.ts';
import { listRow } from './list-row.ts';
import { ListWindow, slotOf } from './list-window.ts';
import { relocate, type Spot } from './locate.ts';

/** Around the rows of a list box or a tree, whose highlights have round corners. */
export const INSET = 4;

const onlyScrolls = ({ role, disabled }: Props): boolean => role === 'list' || disabled === true;
const insetOf = ({ role }: Props): number => (role === 'list' ? 0 : INSET);

/** The widget behind `virtualList`, `listBox` and `tree`. */
export const collection: Widget<Props, State> = {
  state(props, previous) {
    const { scrollTo } = props;
    const state = previous?.state ?? { window: new ListWindow() };
    const growth = props.items.length - (previous?.props.items.length ?? 0);
    const cursor = onlyScrolls(props) ? undefined : cursorAfter(props, previous?.props, state.cursor, growth);
    const isNewWish = scrollTo && !equal(scrollTo, previous?.props.scrollTo);
    const index = cursor?.index ?? state.window.rows[0]?.index ?? 0;
    return {
      ...state,
      cursor,
      // Looking for an item that has gone takes a pass over all of them, and the anchor is usually the cursor.
      anchor: (state.anchor?.key !== state.cursor?.key && relocate(sourceOf(props), state.anchor, growth)) || cursor,
      destination: isNewWish ? { key: scrollTo.key, index, align: scrollTo.align ?? 'nearest' } : state.destination,
    };
  },
  layout(props, cx) {
    const { window, cursor, destination } = cx.state;
    const wishes = { inset: insetOf(props), stickToEnd: props.stickToEnd, cursor, destination };
    const y = window.settle(sourceOf(props), wishes, cx);
    return {
      ...props,
      scrollAxis: 'vertical',
      extent: { width: 0, height: window.extent },
      scrollTo: y === undefined ? undefined : { y },
      backdrop: cx.color(props.background ?? 'background'),
    };
  },
  behavior: ({ disabled, autofocus, contextMenu }) => ({
    // Even a disabled list scrolls, which the keyboard must be able to do.
    focusable: true,
    autofocus,
    contextMenu: disabled ? undefined : contextMenu,
  }),
  children,
  semantics({ role, label, disabled, selection }, cx) {
    const count = selection?.multiple ? selection.value.size : 0;
    const value = count > 1 ? cx.theme.strings.itemsSelected(count) : undefined;
    return { role, label, disabled, multiSelectable: selection?.multiple, value };
  },
  intents: ({ selection, disabled }) => (selection?.multiple && !disabled ? ['select-all'] : []),
  findable,
  touchDrag: ({ moves, disabled }) => (moves && !disabled ? 'held' : undefined),
  drags: dragFrom,
  drops: dropAt,
  event: (props, event, cx) => (onlyScrolls(props) ? scrollByKey(event, cx) : handleEvent(props, event, cx)),
};

/** The cursor follows its item, goes to what the model selects, and stays in its place if its item goes. */
function cursorAfter(
  props: Props,
  before: Props | undefined,
  last: Spot | undefined,
  growth: number,
): Spot | undefined {
  const source = sourceOf(props);
  const { selection } = props;
  const isElsewhere = !last || (selection?.value !== before?.selection?.value && !isSelected(selection, last.key));
  // Taking one item out of several must not send the cursor to another.
  const [key] = !selection?.multiple ? [selection?.value] : last ? [] : selection.value;
  const selected = isElsewhere && key !== undefined ? relocate(source, { key, index: last?.index ?? 0 }) : undefined;
  const spot =
    selected ??
    relocate(source, last, growth) ??
    (last && before && relocate(source, props.heirOf?.(before.items.at(last.index))));
  if (spot && (source.isEnabled?.(spot.index) ?? true)) return spot;
  const near = clamp((spot ?? last)?.index ?? 0, 0, source.count - 1);
  const index = firstEnabled(source, near) ?? firstEnabled(source, near, -1);
  return index === undefined ? undefined : { key: source.keyAt(index), index };
}

function children(props: Props, cx: BuildContext<State>): Child<unknown>[] {
  const { id, role, items, selection, renderItem, itemText, specOf } = props;
  const { window, cursor } = cx.state;
  const { focusVisible, found } = cx;
  // It is the mark that `dropAt` gave.
  const mark = cx.drag?.place?.mark as DropMark | undefined;
  const x = insetOf(props);
  const width = Math.max(0, cx.viewport.width - 2 * x);
  const { count, keyAt } = sourceOf(props);
  const isSelectedAt = (index: number): boolean =>
    selection !== undefined && index >= 0 && index < count && isSelected(selection, keyAt(index));
  const slots = new Set<string>();
  const rows = window.rows.map(({ key, index }) => {
    if (slots.has(slotOf(key))) throw new Error(`Two items of "${id}" have the key "${key}". Each needs its own.`);
    slots.add(slotOf(key));
    const item = items.at(index);
    const drop = mark?.index === index ? mark : undefined;
    return listRow({
      id: `${id}.${key}`,
      key: slotOf(key),
      role,
      item,
      renderItem,
      label: role === 'list' ? '' : itemText(item),
      specOf,
      x,
      y: window.topOf(index),
      width,
      position: index + 1,
      setSize: items.length,
      selected: selection && isSelected(selection, key),
      joinsAbove: isSelectedAt(index) && isSelectedAt(index - 1),
      joinsBelow: isSelectedAt(index) && isSelectedAt(index + 1),
      disabled: props.disabled || (props.isDisabled?.(item) ?? false),
      activates: props.onActivate !== undefined,
      isCursor: index === cursor?.index,
      showsCursor: index === cursor?.index && focusVisible,
      isFound: found?.current?.index === index,
      dropEdge: drop?.edge,
      dropIndent: drop?.indent,
    });
  });
  return [...rows, ...scrollbars(), focusVisible && !cursor && viewOf(scrollerRing, { key: 'ring' })];
}

function findable(props: Props, cx: PaintContext<State>): Findable<State> {
  const { items, itemKey, itemText } = props;
  const { window } = cx.state;
  return {
    length: items.length,
    step: 2000,
    inputs: [items, itemText],
    highlightsChildren: true,
    search: (query, start, end) =>
      Array.from({ length: end - start }, (_, offset) => start + offset).flatMap((index) =>
        query.rangesIn(itemText(items.at(index))).map((range) => ({ index, ...range })),
      ),
    start() {
      const { y, height } = cx.viewport;
      const [first, at = -1] = [window.indexAt(y), cx.state.cursor?.index];
      return { index: cx.focused && at >= first && at <= window.indexAt(y + height) ? at : first };
    },
    reveal({ index }, events) {
      const top = window.topOf(index) - events.viewport.y;
      const isShown = top >= 0 && top + window.heightOf(index) <= events.size.height;
      const destination = { key: itemKey(items.at(index)), index, align: 'center' } as const;
      if (!isShown) events.setState({ ...events.state, destination });
    },
    rectOf: ({ index }) => ({
      x: 0,
      y: window.topOf(index) - cx.viewport.y,
      width: cx.size.width,
      height: window.heightOf(index),
    }),
    select: onlyScrolls(props) ? undefined : ({ index }, events) => moveTo(props, index, 'only', events),
  };
}
