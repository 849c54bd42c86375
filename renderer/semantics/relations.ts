import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import { equal } from '../../shared/equal.ts';
import { MultiMap } from './multi-map.ts';

type Resolved = Pick<SemanticNode, 'labelledBy' | 'describedBy'>;

/** Finds a window's nodes by id, and turns their `labels` and `describes` round to the nodes that they point at. */
export class Relations {
  readonly ids = new MultiMap();
  /** By the id that they point at. */
  readonly #sources = { labels: new MultiMap(), describes: new MultiMap() };
  readonly #nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined;
  /** The ids whose nodes have come, gone or been pointed at anew. */
  readonly #touched = new Set<string>();

  constructor(nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined) {
    this.#nodeOf = nodeOf;
  }

  /** Follows a node that has come, changed or gone. */
  replace(old: SemanticNode | undefined, node: SemanticNode | undefined): void {
    if (old?.id === node?.id && equal(old?.labels, node?.labels) && equal(old?.describes, node?.describes)) return;
    if (old) this.#index(old, 'delete');
    if (node) this.#index(node, 'add');
  }

  /** The nodes that may resolve differently than at the last call. */
  takeAffected(): SemanticsNodeId[] {
    const ids = [...this.#touched];
    this.#touched.clear();
    // A second node with a source's id breaks that source's relations.
    const sources = ids.flatMap((id) => this.ids.get(id)).map((key) => this.#nodeOf(key));
    const targets = sources.flatMap((node) => [...(node?.labels ?? []), ...(node?.describes ?? [])]);
    return [...ids, ...targets].flatMap((id) => this.ids.get(id));
  }

  resolve({ id }: SemanticNode): Resolved | undefined {
    if (!this.#isInUse || this.ids.get(id).length !== 1) return undefined;
    const pointing = (sources: MultiMap): SemanticsNodeId[] | undefined => {
      const keys = sources.get(id).filter((key) => this.ids.get(this.#nodeOf(key)?.id).length <= 1);
      return keys.length > 0 ? keys : undefined;
    };
    const [labelledBy, describedBy] = [pointing(this.#sources.labels), pointing(this.#sources.describes)];
    return (labelledBy ?? describedBy) && { labelledBy, describedBy };
  }

  get #isInUse(): boolean {
    return this.#sources.labels.size + this.#sources.describes.size > 0;
  }

  #index(node: SemanticNode, change: 'add' | 'delete'): void {
    if (node.id !== undefined) {
      this.ids[change](node.id, node.key);
      if (this.#isInUse) this.#touched.add(node.id);
    }
    if (!node.labels && !node.describes) return;
    for (const relation of ['labels', 'describes'] as const) {
      for (const target of new Set(node[relation])) {
        this.#sources[relation][change](target, node.key);
        this.#touched.add(target);
      }
    }
  }
}
