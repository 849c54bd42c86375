import { redactText } from '../../../shared/secrets/redact-text.ts';
import type { NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import type { AuditedWindow, Fault } from './audited-window.ts';

/** Relations and focus handles that do not lead to exactly one node. */
export function* checkRelations(audited: AuditedWindow): Iterable<Fault> {
  for (const node of audited.nodes) {
    for (const problem of [...relationProblems(node, audited), ...handleProblems(node, audited)])
      yield { rule: 'dangling-relation', node, problem };
  }
}

function* relationProblems(node: NodeSnapshot, audited: AuditedWindow): Iterable<string> {
  for (const relation of ['labels', 'describes'] as const) {
    for (const target of new Set(node[relation])) {
      const start = `${relation} "${redactText(target)}", but`;
      const { length } = audited.withId(target);
      if (length === 0) yield `${start} no node has that id. Correct it, or drop the relation while the node is away.`;
      else if (length > 1) yield `${start} ${length} nodes have that id. Give each its own.`;
      else if (node.id !== undefined && audited.withId(node.id).length > 1)
        yield `${start} shares its own id, so the relation does not hold. Give it its own.`;
    }
  }
}

function* handleProblems({ focusHandle, disabled }: NodeSnapshot, audited: AuditedWindow): Iterable<string> {
  if (focusHandle === undefined) return;
  const start = `has the focus handle "${redactText(focusHandle)}", but`;
  const [view, ...others] = audited.views.filter(({ id }) => id === focusHandle);
  if (!view) yield `${start} no view has that id. Correct it.`;
  else if (others.length > 0) yield `${start} ${others.length + 1} views have that id. Give each its own.`;
  else if (!view.behavior.focusable && !disabled && !audited.nodeOf(view).disabled)
    yield `${start} that view cannot take the focus. Name one that can.`;
}
