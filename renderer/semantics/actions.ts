import type { SemanticsActionRequest, SemanticsRefusal } from '../../shared/semantics.ts';
import { bubble, eventPath } from '../input/deliver.ts';
import type { SemanticTree } from './semantic-tree.ts';

/** Checks an action against the tree and gives it to the widget that published the node, or says why not. */
export function performAction(
  semantics: SemanticTree,
  { node: key, generation, action }: SemanticsActionRequest,
): SemanticsRefusal | undefined {
  if (generation !== 'latest' && generation !== semantics.generation) return 'stale';
  const entry = semantics.get(key);
  if (!entry?.owner.mounted) return 'not-found';
  const { node, owner } = entry;
  const { focus } = owner.tree;
  if (!focus.canReach(owner)) return 'behind-modal';
  if (node.disabled) return 'disabled';
  if (action.type === 'focus' && !node.focusable) return 'unsupported';
  const path = eventPath(owner);
  const isDelegated =
    action.type === 'activate' && !node.focusable && path.some(({ behavior }) => behavior.delegatesFocus);
  if (action.type === 'focus' || isDelegated) focus.setNearest(path);
  const handled = bubble(owner, { type: 'action', action, targets: semantics.path(key) });
  return handled || action.type === 'focus' ? undefined : 'unsupported';
}
