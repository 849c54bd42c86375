import { distance } from 'fastest-levenshtein';
import { redactText } from '../../shared/secrets/redact-text.ts';
import type { SemanticsRefusal } from '../../shared/semantics.ts';

/** A step of a driver that could not be taken. Its message has no secrets. */
export class DriverError extends Error {
  override readonly name = 'DriverError';

  constructor(
    readonly reason: SemanticsRefusal | 'timeout' | 'no-window' | 'rejected' | 'dialog',
    message: string,
  ) {
    super(redactText(message));
  }
}

export const REFUSALS: Readonly<Record<SemanticsRefusal, string>> = {
  stale: 'the tree has changed since that generation',
  'not-found': 'no node has that id',
  ambiguous: 'several nodes have that id',
  disabled: 'it is disabled',
  'behind-modal': 'it is behind a modal',
  unsupported: 'it does not take that action',
};

/** A sentence that lists what a node does, for an action that it does not take. */
export function actionsTaken({ actions }: { readonly actions: readonly string[] }): string {
  return `It takes: ${[...actions, 'scroll-into-view'].join(', ')}.`;
}

const NEAREST_COUNT = 5;

/** A sentence that names the ids most like one that was not found. */
export function nearestIds(wanted: string, ids: readonly string[]): string {
  const cost = (id: string): number => distance(wanted, id) - (id.includes(wanted) ? id.length - wanted.length : 0);
  const nearest = [...new Set(ids)].map((id) => ({ id, cost: cost(id) })).sort((a, b) => a.cost - b.cost);
  return nearest.length === 0
    ? 'The window has no ids.'
    : `The nearest are: ${nearest
        .slice(0, NEAREST_COUNT)
        .map(({ id }) => id)
        .join(', ')}.`;
}
