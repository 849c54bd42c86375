import type { SemanticNode, SemanticsAction } from '../../shared/semantics.ts';

/** What an assistive click means to a node that cannot be activated. The page gets no other event for these. */
export function insteadOfActivate(node: SemanticNode): SemanticsAction | undefined {
  const { actions = [], expanded, focusable } = node;
  if (actions.includes('activate')) return undefined;
  const listed = ([expanded ? 'collapse' : 'expand', 'select'] as const).find((type) => actions.includes(type));
  const type = listed ?? (focusable && 'focus');
  return type && { type };
}
