import { type View, viewOf } from '../../view/view.ts';
import type { ItemKey } from '../behavior/selection.ts';
import { collection } from './collection.ts';
import type { CollectionProps, ListData } from './list-props.ts';

export interface VirtualListProps<Item, Key extends ItemKey, Msg> extends CollectionProps<Key>, ListData<Item, Key> {
  /** Any view, which may hold controls. While this function and the item stay identical, it is not called again. */
  renderItem(this: void, item: NoInfer<Item>): View<Msg>;
}

/** A list of views of any height, of which only those near the viewport are built. Give it a size, usually with `grow`. */
export function virtualList<Item, Key extends ItemKey, Msg = never>(
  props: VirtualListProps<Item, Key, Msg>,
): View<Msg> {
  return viewOf(collection, { ...props, role: 'list' });
}
