import type { NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import type { Role } from '../../../shared/semantics.ts';
import type { AuditedWindow, Fault } from './audited-window.ts';

const COLLECTIONS: ReadonlySet<Role> = new Set([
  'combobox',
  'grid',
  'list',
  'listbox',
  'menu',
  'menubar',
  'radiogroup',
  'tablist',
  'tree',
  'treegrid',
]);

/**
 * A word for a place and then a number, or an index in brackets. A dot puts a key after a name, as in `item.42`, so it
 * counts only after a word that cannot name a record.
 */
const POSITION =
  /(?<![a-z])(?:(?:row|col|column|cell|index|idx|position|nth)[-_:. ]?|(?:item|entry|option|tab|line|child|element|slot)[-_: ]?)\d+(?![a-z\d])|\[\d+\]/i;

/** Ids that are empty, that several nodes share, or that name a place on screen. */
export function* checkIds(audited: AuditedWindow): Iterable<Fault> {
  for (const node of audited.nodes) {
    const { id } = node;
    if (id === undefined) continue;
    if (id.trim() === '') {
      yield { rule: 'empty-id', node, problem: 'has an empty id. Give it a name, or leave the id out.' };
      continue;
    }
    const { length } = audited.runtime.semantics.withId(id);
    if (length > 1)
      yield { rule: 'duplicate-id', node, problem: `is one of ${length} nodes with that id. Give each its own.` };
    if (POSITION.test(id.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '-')) && !isGenerated(node, id, audited)) {
      const problem = 'is named by its position, which changes with the order. Name it by the key of its record.';
      yield { rule: 'positional-id', node, problem };
    }
  }
}

/** Whether a collection made the id from a key. A container that is handed its children makes none. */
function isGenerated(node: NodeSnapshot, id: string, audited: AuditedWindow): boolean {
  return audited.ancestorsOf(node).some((ancestor) => {
    // A combobox's options are named after it, and not after its list.
    const owners = [ancestor.id ?? [], ancestor.controlledBy ?? []].flat();
    if (!COLLECTIONS.has(ancestor.role) || !owners.some((owner) => id.startsWith(`${owner}.`))) return false;
    const { props } = audited.ownerOf(ancestor);
    return !Array.isArray((props as { readonly children?: unknown }).children);
  });
}
