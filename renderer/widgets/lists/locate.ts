import { clamp } from '../../../shared/geometry.ts';
import type { ItemKey, KeyedItems } from '../behavior/selection.ts';

/** An item, and where it stood when it was last seen. */
export interface Spot {
  readonly key: ItemKey;
  readonly index: number;
}

/**
 * Where some neighbouring items stand now. It looks outwards from where they were, and from where they would be had all
 * of the list's `growth` been above them, so only an item that has gone or moved far costs a pass over the keys.
 */
export function locate(
  { count, keyAt }: KeyedItems<ItemKey>,
  spots: readonly Spot[],
  growth = 0,
): ReadonlyMap<ItemKey, number> {
  const found = new Map<ItemKey, number>();
  const wanted = new Set(spots.map(({ key }) => key));
  const look = (index: number): void => {
    if (index < 0 || index >= count) return;
    const key = keyAt(index);
    if (wanted.delete(key)) found.set(key, index);
  };
  for (const shift of new Set([0, growth]))
    for (const { key, index } of spots) if (wanted.has(key)) look(index + shift);
  const centre = clamp(spots[0]?.index ?? 0, 0, count);
  for (let distance = 0; wanted.size > 0 && distance <= Math.max(centre, count - centre); distance++) {
    look(centre + distance);
    look(centre - distance - 1);
  }
  return found;
}

/** Where one item stands now, if it is still there. */
export function relocate(items: KeyedItems<ItemKey>, spot: Spot | undefined, growth = 0): Spot | undefined {
  const index = spot && locate(items, [spot], growth).get(spot.key);
  return spot && index !== undefined ? { key: spot.key, index } : undefined;
}
