import type { NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import type { Role } from '../../../shared/semantics.ts';
import { type AuditedWindow, type Fault, widgetActionsOf } from './audited-window.ts';

/** Roles that a user operates. */
const CONTROLS: ReadonlySet<Role> = new Set([
  'button',
  'checkbox',
  'combobox',
  'grid',
  'link',
  'listbox',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
  'option',
  'radio',
  'radiogroup',
  'searchbox',
  'slider',
  'spinbutton',
  'switch',
  'tab',
  'textbox',
  'tree',
  'treegrid',
  'treeitem',
]);

/** Other roles that mean nothing without a name. */
const NAMED: ReadonlySet<Role> = new Set(['alertdialog', 'dialog', 'img', 'meter', 'progressbar', 'region']);

/** These are read by their content and their place, and may be empty. */
const UNNAMED: ReadonlySet<Role> = new Set(['columnheader', 'gridcell', 'listitem', 'row', 'rowheader']);

/** Controls without a name or a size, and numbers outside their limits. */
export function* checkControls(audited: AuditedWindow): Iterable<Fault> {
  for (const node of audited.nodes) {
    const { role, bounds } = node;
    const isTarget = CONTROLS.has(role) || node.focusable !== undefined || node.actions.includes('activate');
    if ((isTarget || NAMED.has(role)) && !UNNAMED.has(role) && node.name.trim() === '') {
      const problem = 'has no name for a screen reader to say. Give it a `label`, or point a `labels` relation at it.';
      yield { rule: 'unnamed-control', node, problem };
    }
    const takesInput = node.focusable !== undefined || widgetActionsOf(node).length > 0;
    if (takesInput && !node.disabled && !(bounds.width >= 1 && bounds.height >= 1)) {
      const problem = `measures ${bounds.width} × ${bounds.height}, so no pointer can hit it. Give it a size, or leave it out.`;
      yield { rule: 'zero-size', node, problem };
    }
    for (const problem of rangeProblems(node, audited)) yield { rule: 'out-of-range', node, problem };
  }
}

function* rangeProblems(node: NodeSnapshot, audited: AuditedWindow): Iterable<string> {
  const { range, level } = node;
  if (range) {
    const { min, max, now = min } = range;
    // Written so that NaN fails.
    if (!(min <= max)) yield `has a range from ${min} to ${max}, which holds no value. Correct its limits.`;
    else if (!(min <= now && now <= max)) yield `has the value ${now}, outside ${min} to ${max}. Clamp it.`;
  }
  if (level !== undefined && !isOrdinal(level, Infinity)) yield `has the level ${level}. Count levels from 1.`;
  for (const axis of ['row', 'column'] as const) {
    const index = node[`${axis}Index`];
    if (index === undefined) continue;
    const total = audited.ancestorsOf(node).find((each) => each[`${axis}Count`] !== undefined)?.[`${axis}Count`] ?? -1;
    // As in ARIA, a total of -1 is unknown.
    if (!isOrdinal(index, total < 0 ? Infinity : total))
      yield `is ${axis} ${index}${total < 0 ? '' : ` of ${total}`}. Count from 1, up to the total.`;
  }
}

function isOrdinal(value: number, last: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= last;
}
