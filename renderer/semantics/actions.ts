import { clamp, EMPTY_RECT, type Point } from '../../shared/geometry.ts';
import type {
  SemanticNode,
  SemanticsAction,
  SemanticsActionRequest,
  SemanticsNodeId,
  SemanticsRefusal,
} from '../../shared/semantics.ts';
import type { CommandRouter } from '../commands/command-router.ts';
import { bubble, eventPath } from '../input/deliver.ts';
import { reveal, scrollTo } from '../layout/scrolling.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { keyOf, type SemanticTree } from './semantic-tree.ts';

/** An action that has passed every check. */
export interface AcceptedAction {
  readonly node: SemanticNode;
  readonly owner: Node;
  readonly action: SemanticsAction;
}

/** Finds the node that a request names, and says why it cannot take the action if it cannot. It changes nothing. */
export function checkAction(
  semantics: SemanticTree,
  { node: target, generation, action }: SemanticsActionRequest,
): AcceptedAction | SemanticsRefusal {
  if (generation !== 'latest' && generation !== semantics.generation) return 'stale';
  const [key, ...others] = typeof target === 'string' ? [target] : semantics.withId(target.id);
  const entry = key === undefined ? undefined : semantics.get(key);
  if (!entry?.owner.mounted) return 'not-found';
  if (others.length > 0) return 'ambiguous';
  const { node, owner } = entry;
  if (!owner.tree.focus.canReach(owner)) return 'behind-modal';
  const isScrolling = action.type === 'scroll' || action.type === 'scroll-into-view';
  if (!isScrolling && semantics.path(key).some(({ disabled }) => disabled)) return 'disabled';
  return supports(node, owner, action) ? { node, owner, action } : 'unsupported';
}

/** Carries an action out. It returns false, having changed nothing, if the widget turns it down. */
export function performAction(
  semantics: SemanticTree,
  commands: CommandRouter,
  { node, owner, action }: AcceptedAction,
): boolean {
  const { tree } = owner;
  const path = eventPath(owner);
  const offer = (): boolean =>
    bubble(owner, { type: 'action', action, targets: semantics.path(node.key) }) !== undefined;
  switch (action.type) {
    case 'focus':
      tree.focus.setNearest(eventPath(focusOwner(node, owner)));
      offer();
      return true;
    case 'scroll': {
      const from = owner.scroll?.viewport ?? EMPTY_RECT;
      const along = (axis: keyof Point): number => (action.to?.[axis] ?? from[axis]) + (action.by?.[axis] ?? 0);
      scrollTo(owner, { x: along('x'), y: along('y') });
      return true;
    }
    case 'scroll-into-view':
      reveal(owner, node.key === keyOf(owner) ? undefined : node.bounds);
      return true;
    case 'show-menu':
      tree.focus.setNearest(path);
      offer();
      commands.showContextMenu(path, pointBelow(semantics, tree, node.key), true);
      return true;
    default: {
      if (!offer()) return false;
      const isDelegated = !node.focusable && path.some(({ behavior }) => behavior.delegatesFocus);
      if (action.type === 'activate' && isDelegated) tree.focus.setNearest(path);
      return true;
    }
  }
}

/** Where a menu opens that belongs to a node and not to the pointer. */
export function pointBelow(semantics: SemanticTree, { metrics }: Tree, key: SemanticsNodeId | undefined): Point {
  const { x, y, width, height } = semantics.boundsOf(key) ?? EMPTY_RECT;
  const isRtl = key !== undefined && semantics.get(key)?.owner.direction === 'rtl';
  return { x: clamp(isRtl ? x + width : x, 0, metrics.width), y: clamp(y + height, 0, metrics.height) };
}

function supports(node: SemanticNode, owner: Node, action: SemanticsAction): boolean {
  switch (action.type) {
    case 'focus':
      return node.focusHandle === undefined
        ? node.focusable !== undefined
        : focusOwner(node, owner)?.behavior.focusable === true;
    case 'scroll':
      return (
        node.scroll !== undefined && ![action.to, action.by].some((point) => point && [point.x, point.y].includes(NaN))
      );
    case 'scroll-into-view':
      return true;
    case 'show-menu':
      return eventPath(owner).some(({ behavior }) => behavior.contextMenu ?? behavior.takesText);
    default:
      return node.actions?.includes(action.type) ?? false;
  }
}

function focusOwner({ focusHandle }: SemanticNode, owner: Node): Node | undefined {
  return focusHandle === undefined ? owner : owner.tree.find(focusHandle);
}
