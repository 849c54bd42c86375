import { equal } from '../../equal.ts';
import type { Point } from '../../geometry.ts';
import type { Modifiers } from '../../input.ts';
import type { Role, SemanticsAction } from '../../semantics.ts';
import type { WindowId } from '../../windows.ts';
import { hasMask } from '../redact.ts';
import { descendants, isPartial, type NodeSnapshot, type NodeState } from '../snapshot.ts';

/** How a test finds a node: by its id or, for want of a unique one, as one of the nodes with a role and a name that is no secret. */
export type Address = { readonly id: string } | { readonly role: Role; readonly name?: string; readonly index: number };

/** One thing that the user did or expects. Points are relative to the target's corner. */
export type Step =
  /** The window was there when the recording began (`primary`, `open`, `needs-payload`), or came later. */
  | { readonly type: 'window'; readonly scene: string; readonly how: 'primary' | 'open' | 'needs-payload' | 'appeared' }
  | {
      readonly type: 'click';
      readonly target: Address;
      readonly at?: Point;
      readonly clicks: number;
      readonly modifiers: Partial<Modifiers>;
    }
  | { readonly type: 'drag'; readonly target: Address; readonly from: Point; readonly to: Point }
  /** Without a text, it is a secret. */
  | { readonly type: 'fill'; readonly target: Address; readonly text?: string }
  | { readonly type: 'keys'; readonly keys: readonly string[] }
  | { readonly type: 'act'; readonly target: Address; readonly action: SemanticsAction }
  | { readonly type: 'choose'; readonly command: string }
  | { readonly type: 'expect'; readonly target: Address; readonly query: Partial<NodeState> }
  | { readonly type: 'drop' | 'close' };

export type RecordedStep = Step & { readonly window: WindowId };

/** The states that an assertion checks wherever a node has them. */
const STATES = [
  'checked',
  'toggled',
  'expanded',
  'current',
  'sort',
  'invalid',
  'busy',
  'readOnly',
  'required',
] as const;

export function addressOf(root: NodeSnapshot, { key, id, role, name }: NodeState): Address {
  const nodes = descendants(root);
  if (id && !hasMask(id) && nodes.filter((node) => node.id === id).length === 1) return { id };
  const isHidden = hasMask(name);
  const alike = nodes.filter((node) => node.role === role && (isHidden || node.name === name));
  return { role, name: isHidden ? undefined : name, index: alike.findIndex((node) => node.key === key) };
}

/** A step that expects a node to be as it is now, apart from its secrets. */
export function expectationOf(root: NodeSnapshot, node: NodeState): Step {
  const { text, value = '', range, selected, disabled } = node;
  const isControl = node.actions.some((action) => action !== 'scroll' && action !== 'show-menu');
  const query = Object.entries({
    ...(text === undefined ? { name: node.name || undefined } : { text }),
    // Which part of a long text it is depends on where the caret has been.
    value: isPartial(node) ? undefined : node.value,
    range: hasMask(value) ? undefined : range,
    ...Object.fromEntries(STATES.map((state) => [state, node[state]])),
    selected: selected || node.actions.includes('select') ? selected : undefined,
    disabled: disabled || isControl ? disabled : undefined,
  }).filter(([, each]) => each !== undefined && !(typeof each === 'string' && hasMask(each)));
  return { type: 'expect', target: addressOf(root, node), query: Object.fromEntries(query) };
}

/** Adds a step, or folds it into the last one if it continues that. */
export function withStep(steps: readonly RecordedStep[], step: RecordedStep): RecordedStep[] {
  // A press can open a window before it has turned out to be a drag or a double click.
  const continuesPress = step.type === 'drag' || (step.type === 'click' && step.clicks > 1);
  const index = steps.findLastIndex(({ type }) => !continuesPress || type !== 'window');
  const last = steps[index];
  const folded = last?.window === step.window ? fold(last, step) : undefined;
  if (folded) return steps.with(index, folded);
  return [...steps, step.type === 'click' ? { ...step, clicks: 1 } : step];
}

function fold(last: RecordedStep, step: RecordedStep): RecordedStep | undefined {
  if (last.type === 'keys' && step.type === 'keys') return { ...step, keys: [...last.keys, ...step.keys] };
  if (!('target' in last && 'target' in step && equal(last.target, step.target))) return undefined;
  const isScroll = (each: Step): boolean => each.type === 'act' && each.action.type === 'scroll' && !each.action.by;
  const replaces =
    (last.type === 'fill' && step.type === 'fill') ||
    (last.type === 'click' && (step.type === 'drag' || (step.type === 'click' && step.clicks === last.clicks + 1))) ||
    (isScroll(last) && isScroll(step));
  return replaces ? step : undefined;
}
