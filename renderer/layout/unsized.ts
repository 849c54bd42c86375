import type { Node } from '../view/node.ts';

/**
 * How many times, at worst, this container doubles the cost of laying out all that is in it. Yoga measures one whose width
 * follows from its content again for each such ancestor, and keeps only eight results for a node.
 */
export function doublingsOf(node: Node): number {
  const { parent } = node;
  if (!parent || !isUnsized(node)) return 0;
  // A run of them in one direction asks for fewer sizes.
  return isUnsized(parent) && isRow(parent) === isRow(node) ? 0.5 : 1;
}

function isUnsized({ layout, parent }: Node): boolean {
  if (!parent || layout.place || typeof layout.width === 'number') return false;
  // A share is no more known than the width that it is a share of.
  if (layout.width?.endsWith('%')) return isUnsized(parent);
  if (isRow(parent)) return !layout.grow || layout.width === 'auto';
  return parent.layout.wrap === true || (layout.alignSelf ?? parent.layout.align ?? 'stretch') !== 'stretch';
}

function isRow({ layout }: Node): boolean {
  return layout.direction === 'row';
}
