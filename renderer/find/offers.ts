import { isInView } from '../view/in-window.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { Findable } from './findable.ts';
import type { Place } from './search.ts';

/** What the widgets that take input now offer to be searched, in reading order. Each speaks for all that is inside it. */
export function offersOf(tree: Tree): Map<Node, Findable<unknown>> {
  const offers = new Map<Node, Findable<unknown>>();
  const visit = (node: Node): void => {
    const { widget, props, context, behavior, children } = node;
    if (behavior.besideModal || behavior.hidden) return;
    const findable = widget.findable && tree.guard(() => widget.findable?.(props, context), undefined);
    if (findable) offers.set(node, findable);
    else children.forEach(visit);
  };
  visit(tree.focus.modal ?? tree.root);
  return offers;
}

/** Where a search starts: at the selected text, in the widget that has the focus, or else at the first text in view. */
export function startOf(tree: Tree): Place | undefined {
  const offers = offersOf(tree);
  const selected = tree.pointer.selection.start;
  if (selected && offers.has(selected.node))
    return { node: selected.node, position: { index: 0, from: selected.offset } };
  const inView = [...offers.keys()].filter(isInView);
  const node = inView.find((each) => (selected?.node ?? tree.focus.node)?.isWithin(each)) ?? inView[0];
  return node && { node, position: tree.guard(() => offers.get(node)?.start?.(), undefined) ?? { index: 0 } };
}
