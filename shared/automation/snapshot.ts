import type { Rect } from '../geometry.ts';
import type { NodeSpec, SemanticNode, SemanticsAction, SemanticsNodeId } from '../semantics.ts';

/** A semantic node as tests and agents see it, apart from its children. */
export interface NodeState extends Omit<SemanticNode, 'children' | 'bounds' | 'actions'> {
  readonly parent: SemanticsNodeId | undefined;
  /** What a screen reader calls it: the nodes that label it, or else its label, its text, or for a control its content. */
  readonly name: string;
  /** In the window, with scrolling taken into account. */
  readonly bounds: Rect;
  /** Some of it lies within the window and within all that clips it. */
  readonly visible: boolean;
  readonly focused: boolean;
  readonly disabled: boolean;
  readonly selected: boolean;
  readonly hovered: boolean;
  readonly pressed: boolean;
  /** What it can be asked to do, besides scrolling into view and opening the context menu of an ancestor. */
  readonly actions: readonly SemanticsAction['type'][];
}

export interface NodeSnapshot extends NodeState {
  readonly children: readonly NodeSnapshot[];
}

export interface NodeChange extends NodeState {
  readonly children: readonly SemanticsNodeId[];
}

/** A window's tree at one generation. */
export interface Snapshot {
  readonly generation: number;
  readonly root: NodeSnapshot;
}

/** What has happened to a tree since an earlier generation. The nodes of a delta are in reading order. */
export type TreeRead =
  | { readonly kind: 'unchanged'; readonly generation: number }
  | {
      readonly kind: 'delta';
      readonly generation: number;
      readonly added: readonly NodeChange[];
      readonly changed: readonly { readonly before: NodeChange; readonly after: NodeChange }[];
      readonly removed: readonly NodeChange[];
    }
  | (Snapshot & { readonly kind: 'full' });

/** A node and all its descendants, in reading order. */
export function descendants(node: NodeSnapshot, into: NodeSnapshot[] = []): NodeSnapshot[] {
  into.push(node);
  for (const child of node.children) descendants(child, into);
  return into;
}

/** Whether a node's value is only the part of a long text that is around the caret. */
export function isPartial({ editing, value = '' }: Pick<NodeSpec, 'editing' | 'value'>): boolean {
  return (editing?.multiline?.length ?? 0) > value.length;
}
