import type { NodeSpec, Role } from '../../../shared/semantics.ts';
import type { DropPlace } from '../../input/drag-types.ts';
import type { Strings } from '../../theme/strings.ts';
import type { Color } from '../../theme/theme.ts';
import type { View } from '../../view/view.ts';
import type { EventContext, WidgetEvent } from '../../view/widget.ts';
import type { ItemKey, KeySelection } from '../behavior/selection.ts';
import type { Typed } from '../behavior/type-ahead.ts';
import type { ViewProps } from '../box.ts';
import type { Destination, ItemAlignment, ListWindow, Source } from './list-window.ts';
import type { Spot } from './locate.ts';

/** An array, or anything that can give its items by index. It must be another object whenever the items differ. */
export interface Sequence<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** An item to scroll to. The list goes there when any field changes, so count `request` up to go there again. */
export interface ScrollToItem<Key extends ItemKey> {
  readonly key: Key;
  /** The default is `nearest`. */
  readonly align?: ItemAlignment;
  readonly request?: number;
}

/** What lists and trees all accept. */
export interface CollectionProps<Key extends ItemKey> extends ViewProps {
  /** An item's id is `<id>.<key>`. */
  readonly id: string;
  /** The accessible name. */
  readonly label: string;
  readonly autofocus?: boolean;
  /** An opaque colour behind the items. The default is `background`. */
  readonly background?: Color;
  /** The ids of the commands in its context menu. */
  readonly contextMenu?: readonly string[];
  readonly scrollTo?: ScrollToItem<NoInfer<Key>>;
}

/** How a list reads its items. */
export interface ListData<Item, Key extends ItemKey> {
  readonly items: Sequence<Item>;
  /** Unique in the list. It must follow from the item, not from its place. */
  itemKey(this: void, item: NoInfer<Item>): Key;
  /** The item's words, which Find searches. In a list box they are also its name, and what typing looks for. */
  itemText(this: void, item: NoInfer<Item>): string;
  /** Starts at the end, and stays there as items arrive, until the user scrolls away. */
  readonly stickToEnd?: boolean;
}

/** Where dragged items would land, as the list draws it. */
export interface DropMark {
  readonly index: number;
  readonly edge: 'before' | 'after' | 'in';
  /** Of the line. */
  readonly indent?: number;
}

export interface Landing extends DropPlace {
  readonly mark?: DropMark;
}

/** How items are moved. `keys` are those that move, in order. */
export interface Moves {
  /** `share` is how far down the item the pointer is: more than 1 below the last. */
  at(keys: ReadonlySet<ItemKey>, index: number, share: number, strings: Strings): Landing | undefined;
  byKey(keys: ReadonlySet<ItemKey>, index: number, key: string, strings: Strings): Landing | undefined;
}

/** The one widget behind a list, a list box and a tree. */
export interface Props extends CollectionProps<ItemKey>, ListData<unknown, ItemKey> {
  readonly role: Extract<Role, 'list' | 'listbox' | 'tree'>;
  readonly selection?: KeySelection<ItemKey, unknown>;
  readonly disabled?: boolean;
  readonly moves?: Moves;
  /** The default is the item's text on one line. */
  renderItem?(this: void, item: unknown, state: ItemState): View<unknown>;
  isDisabled?(this: void, item: unknown): boolean;
  onActivate?(this: void, key: ItemKey): unknown;
  /** More for an item to say of itself. */
  specOf?(this: void, item: unknown): Partial<NodeSpec>;
  /** What takes the cursor from an item that has gone, if not its neighbour. */
  heirOf?(this: void, item: unknown): Spot | undefined;
  /** Comes first, for an event that is aimed at an item. */
  itemEvent?(this: void, index: number, event: WidgetEvent, cx: Cx, props: Props): boolean;
}

/** What an item's view may show of its state. */
export interface ItemState {
  readonly selected: boolean;
  readonly disabled: boolean;
}

export interface State {
  readonly window: ListWindow;
  /** The item that has the focus while the list does. */
  readonly cursor?: Spot;
  /** Where a range starts. */
  readonly anchor?: Spot;
  readonly destination?: Destination;
  readonly typed?: Typed;
  /** A press on a selected item may start a drag of them all, so it selects that one alone only as it ends. */
  readonly pressed?: ItemKey;
}

export type Cx = EventContext<State>;

/** A list's items by index. */
export function sourceOf({ items, itemKey, isDisabled }: Props): Source {
  return {
    version: items,
    count: items.length,
    keyAt: (index) => itemKey(items.at(index)),
    isEnabled: isDisabled && ((index) => !isDisabled(items.at(index))),
  };
}
