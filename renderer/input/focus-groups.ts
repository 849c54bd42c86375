import type { KeyInput } from '../../shared/input.ts';
import type { NodeSpec, Role } from '../../shared/semantics.ts';
import { type Node, Pass } from '../view/node.ts';
import { rove } from '../widgets/behavior/roving.ts';
import { focusablesIn } from './starting-point.ts';

const WORKED_WITH_ARROWS: ReadonlySet<Role> = new Set(['slider', 'spinbutton', 'listbox', 'tree', 'grid', 'treegrid']);

/** The containers whose controls share one Tab stop, and which control that is in each. */
export class FocusGroups {
  readonly #stops = new Map<Node, Node | undefined>();
  /** The group that has the focus. */
  #held: Node | undefined;

  isTabStop(node: Node): boolean {
    const group = groupOf(node);
    if (group && !this.#stops.has(group)) this.#choose(group, node.tree.focus.node);
    return !group || this.#stops.get(group) === node;
  }

  /** Follows a move of the focus or a build. */
  refresh(focused: Node | undefined): void {
    const [left, held] = [this.#held, focused && groupOf(focused)];
    this.#held = held;
    if (held && this.#stops.get(held) !== focused) this.#choose(held, focused);
    for (const group of this.#stops.keys()) {
      // Whatever has changed within a group has yet to be published.
      const isStale = group !== held && (group === left || group.pending & Pass.semantics);
      if (!group.mounted) this.#stops.delete(group);
      else if (isStale && !group.isHidden) this.#choose(group, focused);
    }
  }

  #choose(group: Node, focused: Node | undefined): void {
    const members = membersOf(group);
    const last = this.#stops.get(group);
    const stop =
      members.find((node) => node === focused) ??
      members.find((node) => node.behavior.current) ??
      members.find((node) => node === last) ??
      members[0];
    const isKnown = this.#stops.has(group);
    this.#stops.set(group, stop);
    if (isKnown && stop !== last) for (const node of [last, stop]) if (node?.mounted) node.mark(Pass.semantics);
  }
}

/** The focus group that a control is in. An overlay stands apart from whatever holds its view. */
function groupOf({ container }: Node): Node | undefined {
  return container && (container.behavior.focusGroup ? container : groupOf(container));
}

/** The control that a key leads to from one in a focus group. Nothing, if the key is the control's own. */
export function memberFor(key: KeyInput, from: Node): Node | undefined {
  const group = groupOf(from);
  const axis = group?.behavior.focusGroup;
  if (!group || !axis || key.ctrl || key.shift) return undefined;
  const isParked = !from.behavior.focusable;
  const enabled = membersOf(group);
  const members = isParked ? group.walk().filter((node) => node === from || enabled.includes(node)) : enabled;
  const turned = group.direction === 'rtl' && axis === 'horizontal' && key.key.startsWith('Arrow');
  const order = turned ? members.toReversed() : members;
  const index = rove(
    key,
    { count: order.length, current: order.indexOf(from), isEnabled: (at) => !isParked || order[at] !== from },
    { axis, wraps: true },
  );
  return index === undefined || (!isParked && keepsKey(from, key.key)) ? undefined : order[index];
}

function membersOf(group: Node): Node[] {
  return focusablesIn(group).filter((node) => groupOf(node) === group);
}

/** The controls that Tab leads to from one that keeps its group's arrows, which would otherwise hide them. */
export function exitsFrom(node: Node): Node[] {
  const group = groupOf(node);
  const arrow = group?.behavior.focusGroup === 'vertical' ? 'ArrowDown' : 'ArrowRight';
  return group && isWorkedWith(specOf(node), arrow) ? membersOf(group) : [];
}

/** What a node would publish now. */
export function specOf({ widget, props, context, given, tree }: Node): Partial<NodeSpec> {
  return { ...tree.guard(() => widget.semantics?.(props, context), undefined), ...given };
}

function keepsKey(node: Node, key: string): boolean {
  const spec = specOf(node);
  const hasOpenPopup = spec.expanded === true && (spec.hasPopup !== undefined || spec.role === 'combobox');
  return hasOpenPopup || isWorkedWith(spec, key);
}

/** Whether a control has a use of its own for an arrow, Home or End. */
function isWorkedWith({ role, editing }: Partial<NodeSpec>, key: string): boolean {
  if (role && WORKED_WITH_ARROWS.has(role)) return true;
  const isList = role === 'combobox';
  if (key === 'ArrowUp' || key === 'ArrowDown') return isList || editing?.multiline !== undefined;
  return editing !== undefined || (isList && (key === 'Home' || key === 'End'));
}
