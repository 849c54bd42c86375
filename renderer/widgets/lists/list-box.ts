import { type View, viewOf } from '../../view/view.ts';
import type { ItemKey, KeySelection } from '../behavior/selection.ts';
import { collection } from './collection.ts';
import type { CollectionProps, ItemState, ListData, Moves } from './list-props.ts';
import { landBeside, landPast, type Reorder, type Siblings } from './reorder.ts';

export interface ListBoxProps<Item, Key extends ItemKey, Selected, Activated = Selected, Moved = Selected>
  extends CollectionProps<Key>, ListData<Item, Key> {
  readonly selection: KeySelection<NoInfer<Key>, Selected>;
  readonly disabled?: boolean;
  /** An option's content, of any height and without controls. The default is its text on one line. */
  renderItem?(this: void, item: NoInfer<Item>, state: ItemState): View;
  isDisabled?(this: void, item: NoInfer<Item>): boolean;
  /** For Enter and a double click. */
  onActivate?(this: void, key: NoInfer<Key>): Activated;
  /** Lets the user move items, by dragging and with Alt and an arrow. `reorder` applies the proposal to an array. */
  onReorder?(this: void, move: Reorder<NoInfer<Key>>): Moved;
}

/** A virtual list of options to select from. Give it a size, usually with `grow`. */
export function listBox<Item, Key extends ItemKey, const Selected, const Activated = never, const Moved = never>(
  props: ListBoxProps<Item, Key, Selected, Activated, Moved>,
): View<NoInfer<Selected | Activated | Moved>> {
  const { onReorder } = props;
  return viewOf(collection, {
    ...props,
    role: 'listbox',
    moves: onReorder && movesAmong({ ...props, propose: onReorder }),
  });
}

function movesAmong<Item>(siblings: Siblings<Item>): Moves {
  return {
    at(keys, index, share, strings) {
      const edge = share < 0.5 ? 'before' : 'after';
      const landing = landBeside(siblings, keys, index, edge, strings);
      // Each gap has one line, whichever item the pointer is on.
      const isAboveNext = edge === 'after' && index + 1 < siblings.items.length;
      return landing && { ...landing, mark: isAboveNext ? { index: index + 1, edge: 'before' } : { index, edge } };
    },
    byKey: (keys, index, key, strings) => landPast(siblings, keys, index, key === 'ArrowUp', strings),
  };
}
