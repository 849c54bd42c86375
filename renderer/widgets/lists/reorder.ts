import type { Strings } from '../../theme/strings.ts';
import { firstEnabled } from '../behavior/roving.ts';
import type { ItemKey } from '../behavior/selection.ts';
import type { Landing, ListData } from './list-props.ts';

/** A proposal to take some items out and put them together before another. */
export interface Reorder<Key extends ItemKey> {
  /** In their present order. */
  readonly keys: readonly Key[];
  /** Never one of `keys`. Absent for the end. */
  readonly before: Key | undefined;
}

/** The items as a `Reorder` would have them. A key that is not there is ignored, and an unknown `before` is the end. */
export function reorder<Item, Key extends ItemKey>(
  items: readonly Item[],
  { keys, before }: Reorder<Key>,
  itemKey: (item: Item) => Key,
): Item[] {
  const moving = new Set(keys);
  const rest = items.filter((item) => !moving.has(itemKey(item)));
  const found = rest.findIndex((item) => itemKey(item) === before);
  const at = found < 0 ? rest.length : found;
  return rest.slice(0, at).concat(
    items.filter((item) => moving.has(itemKey(item))),
    rest.slice(at),
  );
}

/** Siblings among which items move: those of a list, or the children of a tree's node. */
export interface Siblings<Item> extends ListData<Item, ItemKey> {
  propose(this: void, move: Reorder<ItemKey>): unknown;
}

/** The nearest sibling from an index on that is not moving. */
function staying<Item>(
  { items, itemKey }: Siblings<Item>,
  keys: ReadonlySet<ItemKey>,
  from: number,
  step: -1 | 1,
): number | undefined {
  const isEnabled = (index: number): boolean => {
    const item = items.at(index);
    return item !== undefined && !keys.has(itemKey(item));
  };
  return firstEnabled({ count: items.length, isEnabled }, from, step);
}

/** Beside one of the siblings. Nothing, if the items are there already. */
export function landBeside<Item>(
  siblings: Siblings<Item>,
  keys: ReadonlySet<ItemKey>,
  index: number,
  edge: 'before' | 'after',
  strings: Strings,
): Landing | undefined {
  const { items, itemKey, itemText, propose } = siblings;
  const item = items.at(index);
  const gap = edge === 'before' ? index : index + 1;
  const next = staying(siblings, keys, gap, 1);
  const between = (next ?? items.length) - (staying(siblings, keys, gap - 1, -1) ?? -1) - 1;
  if (item === undefined || between === keys.size) return undefined;
  const following = next === undefined ? undefined : items.at(next);
  const before = following === undefined ? undefined : itemKey(following);
  return {
    label: (edge === 'before' ? strings.placeBefore : strings.placeAfter)(itemText(item)),
    messages: () => [propose({ keys: [...keys], before })],
  };
}

/** Past the next sibling above or below. */
export function landPast<Item>(
  siblings: Siblings<Item>,
  keys: ReadonlySet<ItemKey>,
  index: number,
  isUp: boolean,
  strings: Strings,
): Landing | undefined {
  const next = staying(siblings, keys, index, isUp ? -1 : 1);
  return next === undefined ? undefined : landBeside(siblings, keys, next, isUp ? 'before' : 'after', strings);
}
