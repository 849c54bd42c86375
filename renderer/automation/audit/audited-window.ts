import type { AuditRule } from '../../../shared/automation/finding.ts';
import { descendants, type NodeSnapshot } from '../../../shared/automation/snapshot.ts';
import { TreeState } from '../../../shared/automation/tree-state.ts';
import type { SemanticsNodeId } from '../../../shared/semantics.ts';
import type { AppRuntime } from '../../runtime/app-runtime.ts';
import { keyOf } from '../../semantics/semantic-tree.ts';
import type { Node } from '../../view/node.ts';

export interface Fault {
  readonly rule: AuditRule;
  readonly node: NodeSnapshot;
  /** The rest of a sentence that starts with the node. Any text of the app's in it must have been redacted. */
  readonly problem: string;
}

export type Check = (audited: AuditedWindow) => Iterable<Fault>;

/** A window's semantic nodes, with the way to and from the retained nodes that published them. */
export class AuditedWindow {
  /** In reading order. */
  readonly nodes: readonly NodeSnapshot[];
  /** Every retained node, in tree order. */
  readonly views: readonly Node[];
  readonly #root: NodeSnapshot;
  readonly #byKey: ReadonlyMap<SemanticsNodeId | undefined, NodeSnapshot>;

  constructor(readonly runtime: AppRuntime) {
    this.#root = new TreeState(runtime.semantics.whole()).root();
    this.nodes = descendants(this.#root);
    this.views = runtime.tree.root.walk();
    this.#byKey = new Map(this.nodes.map((node) => [node.key, node]));
  }

  withId(id: string): NodeSnapshot[] {
    return this.runtime.semantics.withId(id).flatMap((key) => this.#byKey.get(key) ?? []);
  }

  /** Nearest first. */
  ancestorsOf(node: NodeSnapshot): NodeSnapshot[] {
    const parent = this.#byKey.get(node.parent);
    return parent ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  ownerOf({ key }: NodeSnapshot): Node {
    return this.runtime.semantics.get(key)?.owner ?? this.runtime.tree.root;
  }

  /** The semantic node that stands for a retained one: its own, or the nearest around it. */
  nodeOf(view: Node | undefined): NodeSnapshot {
    return view ? (this.#byKey.get(keyOf(view)) ?? this.nodeOf(view.container)) : this.#root;
  }
}

/** What its widget does on request, as opposed to the runtime. */
export function widgetActionsOf({ actions }: NodeSnapshot): NodeSnapshot['actions'] {
  return actions.filter((action) => action !== 'focus' && action !== 'scroll' && action !== 'show-menu');
}
