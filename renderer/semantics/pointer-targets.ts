import { contains, EMPTY_RECT } from '../../shared/geometry.ts';
import type { PointerTargets } from '../../shared/semantics.ts';
import type { Pointer } from '../input/pointer.ts';
import { keyOf, type SemanticTree } from './semantic-tree.ts';

/** What the pointer is over and what it holds, as semantic nodes. The semantics pass must have run. */
export function pointerTargets({ hovered, pressed, position }: Pointer, semantics: SemanticTree): PointerTargets {
  const isPublished = (key: string): boolean => semantics.get(key)?.owner.mounted === true;
  const keys = hovered.map(keyOf).filter(isPublished);
  const innermost = keys[0] === undefined ? undefined : semantics.get(keys[0]);
  const part = innermost?.node.children.findLast(
    (key) =>
      semantics.get(key)?.owner === innermost.owner &&
      position !== undefined &&
      contains(semantics.boundsOf(key) ?? EMPTY_RECT, position),
  );
  return { hovered: part ? [part, ...keys] : keys, pressed: pressed?.path().map(keyOf).find(isPublished) };
}
