import { equal } from '../../shared/equal.ts';
import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import { MultiMap } from '../../shared/multi-map.ts';

/** Each relation as its source states it, and as its target has it. */
const TURNED = {
  labels: 'labelledBy',
  describes: 'describedBy',
  controlledBy: 'controls',
  activeIn: 'activeDescendant',
} as const;

const RELATIONS = Object.keys(TURNED) as readonly (keyof typeof TURNED)[];

type Resolved = { -readonly [Name in (typeof TURNED)[keyof typeof TURNED]]?: SemanticNode[Name] };

/** Whether a node points at any other. */
export function hasRelations({ labels, describes, controlledBy, activeIn }: SemanticNode): boolean {
  return (labels ?? describes ?? controlledBy ?? activeIn) !== undefined;
}

/** Finds a window's nodes by id, and turns their relations round to the nodes that they point at. */
export class Relations {
  readonly ids = new MultiMap();
  /** By the id that they point at. */
  readonly #sources = new MultiMap();
  readonly #nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined;
  /** The ids whose nodes have come, gone or been pointed at anew. */
  readonly #touched = new Set<string>();

  constructor(nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined) {
    this.#nodeOf = nodeOf;
  }

  /** Follows a node that has come, changed or gone. */
  replace(old: SemanticNode | undefined, node: SemanticNode | undefined): void {
    if (old && node && old.id === node.id && RELATIONS.every((relation) => equal(old[relation], node[relation])))
      return;
    if (old) this.#index(old, 'delete');
    if (node) this.#index(node, 'add');
  }

  /** The nodes that may resolve differently than at the last call. */
  takeAffected(): SemanticsNodeId[] {
    const ids = [...this.#touched];
    this.#touched.clear();
    // A second node with a source's id breaks that source's relations.
    const sources = ids.flatMap((id) => this.ids.get(id)).flatMap((key) => this.#nodeOf(key) ?? []);
    return [...ids, ...sources.flatMap(targetsOf)].flatMap((id) => this.ids.get(id));
  }

  resolve({ id }: SemanticNode): Resolved | undefined {
    const keys = this.#sources.get(id);
    if (id === undefined || keys.length === 0 || this.ids.get(id).length !== 1) return undefined;
    const sources = keys.flatMap((key) => this.#nodeOf(key) ?? []).filter((node) => this.ids.get(node.id).length <= 1);
    const resolved: Resolved = {};
    for (const relation of RELATIONS) {
      const pointing = sources.filter((source) => source[relation]?.includes(id));
      if (pointing.length > 0) resolved[TURNED[relation]] = pointing.map(({ key }) => key);
    }
    return resolved;
  }

  #index(node: SemanticNode, change: 'add' | 'delete'): void {
    if (node.id !== undefined) {
      this.ids[change](node.id, node.key);
      if (this.#sources.size > 0) this.#touched.add(node.id);
    }
    for (const target of targetsOf(node)) {
      this.#sources[change](target, node.key);
      this.#touched.add(target);
    }
  }
}

function targetsOf(node: SemanticNode): string[] {
  return hasRelations(node) ? [...new Set(RELATIONS.flatMap((relation) => node[relation] ?? []))] : [];
}
