import type { NodeSnapshot, Snapshot } from '../../shared/automation/snapshot.ts';
import { redacted } from '../../shared/automation/redact.ts';
import type { MenuItem } from '../../shared/commands.ts';
import { describe } from './describe.ts';
import { flatten, isInert, type Item, outline } from './outline.ts';
import { quote, word } from './quote.ts';

/** How much text a tree may cost. */
export interface Budget {
  /** Lines, which is nodes but for the cells of a row. */
  readonly maxNodes?: number;
  /** Characters of any one text. */
  readonly maxText?: number;
}

export const DEFAULT_BUDGET = { maxNodes: 200, maxText: 120 } as const;

/** Of a longer list of nodes that have gone, the rest are only counted. */
const MAX_REMOVED = 6;

/** A redacted snapshot as indented lines, or the part of it at and below one of its nodes. */
export function formatSnapshot(
  { root }: Snapshot,
  { from, maxNodes = DEFAULT_BUDGET.maxNodes, maxText = DEFAULT_BUDGET.maxText }: Budget & { from?: NodeSnapshot } = {},
): string[] {
  return linesOf(outline(root, from), maxNodes, maxText);
}

/**
 * What differs between two redacted snapshots of a window: `-` is gone, `~` has changed, and `+` is new. It is empty if
 * only what a snapshot leaves out differs, such as bounds or hovering.
 */
export function formatDelta(
  before: Snapshot,
  after: Snapshot,
  { maxNodes = DEFAULT_BUDGET.maxNodes, maxText = DEFAULT_BUDGET.maxText }: Budget = {},
): string[] {
  const nameOf = (item: Item): string =>
    item.node.id === undefined && isInert(item.node) ? describe(item, maxText) : item.address;

  const compare = (old: readonly Item[], present: readonly Item[], parent: string): string[] => {
    const earlier = new Map(old.map((item) => [item.address, item]));
    const addresses = new Set(present.map(({ address }) => address));
    const gone = old.filter(({ address }) => !addresses.has(address)).map(nameOf);
    const rest = gone.length > MAX_REMOVED ? ` and ${gone.length - MAX_REMOVED} more in ${parent}` : '';
    const lines = gone.length > 0 ? [`- ${gone.slice(0, MAX_REMOVED).join(', ')}${rest}`] : [];

    const kept = present.filter(({ address }) => earlier.has(address));
    const oldOrder = old.filter(({ address }) => addresses.has(address));
    if (kept.some(({ address }, index) => address !== oldOrder[index]?.address)) {
      const order = present.slice(0, maxNodes).map(nameOf).join(', ');
      lines.push(`~ order in ${parent}: ${order}${present.length > maxNodes ? ', …' : ''}`);
    }

    for (const [index, item] of present.entries()) {
      const [was, previous] = [earlier.get(item.address), present[index - 1]];
      if (was) {
        // A change beyond the cut of a long text is still a change.
        if (describe(was, Infinity) !== describe(item, Infinity))
          lines.push(`~ ${describe(item, maxText)}${nameOf(item) === item.address ? '' : ` was ${nameOf(was)}`}`);
        lines.push(...compare(was.children, item.children, item.address));
        continue;
      }
      if (!previous) lines.push(`+ first in ${parent}:`);
      else if (earlier.has(previous.address)) lines.push(`+ after ${nameOf(previous)}:`);
      lines.push(...linesOf([item], maxNodes, maxText).map((line) => `+   ${line}`));
    }
    return lines;
  };

  const lines = compare(outline(before.root), outline(after.root), 'the window');
  if (lines.length <= maxNodes) return lines;
  return [...lines.slice(0, maxNodes), `… ${lines.length - maxNodes} more lines of changes. Take a snapshot.`];
}

/** A menu's commands, each with the id that chooses it. A menu is no part of the tree, so it is redacted here. */
export function formatMenu(items: readonly MenuItem[]): string[] {
  if (items.length === 0) return ['  (empty)'];
  return redacted(items).map(({ id, label, menu, shortcut, enabled, checked }) => {
    const place = [menu, label].flatMap((name) => (name === undefined ? [] : quote(name, DEFAULT_BUDGET.maxText)));
    const states = [shortcut && `shortcut=${quote(shortcut)}`, !enabled && 'disabled', checked && 'checked'];
    return `  ${[place.join(' > '), `item=${word(id)}`, ...states].filter(Boolean).join(' ')}`;
  });
}

/** The budget is shared out among siblings, so that one long list does not crowd out what follows it. */
function linesOf(items: readonly Item[], maxNodes: number, maxText: number): string[] {
  const shown = new Set<Item>();
  const lists = [{ items, taken: 0 }];
  for (let open = lists; open.length > 0; open = lists.filter((list) => list.taken < list.items.length)) {
    for (const list of open) {
      const item = list.items[list.taken];
      if (!item || shown.size >= maxNodes) continue;
      list.taken++;
      shown.add(item);
      lists.push({ items: item.children, taken: 0 });
    }
    if (shown.size >= maxNodes) break;
  }
  const write = (siblings: readonly Item[], indent: string): string[] => {
    const left = flatten(siblings.filter((item) => !shown.has(item))).length;
    return [
      ...siblings
        .filter((item) => shown.has(item))
        .flatMap((item) => [indent + describe(item, maxText), ...write(item.children, `${indent}  `)]),
      ...(left > 0 ? [`${indent}… ${left} more nodes`] : []),
    ];
  };
  return write(items, '');
}
