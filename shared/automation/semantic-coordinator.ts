import { equal } from '../equal.ts';
import type { SemanticsCommit } from '../semantics.ts';
import type { WindowId } from '../windows.ts';
import type { PageEvent } from './protocol.ts';
import { redacted } from './redact.ts';
import { descendants, type NodeChange, type NodeSnapshot, type Snapshot, type TreeRead } from './snapshot.ts';
import { TreeState } from './tree-state.ts';

/** Arms one window, and returns a function that disarms it. The first event is a whole tree. */
export type WatchPage = (emit: (event: PageEvent) => void) => () => void;

/** Keeps diagnostics running until it is disposed. Disposing it again does nothing. */
export interface DiagnosticArm {
  dispose(this: void): void;
}

interface WindowEntry {
  readonly watch: WatchPage;
  stop?: () => void;
  tree?: TreeState;
  /** The commits that lead back from the present generation, newest last. */
  history: SemanticsCommit[];
  /** How many nodes those hold. */
  remembered: number;
  /** Of the tree as it is. One request of an agent's reads it several times. */
  snapshot?: Snapshot;
  frameCount: number;
}

/** A read from further back than this many generations, or this many changed nodes, gives the full tree. */
const MAX_HISTORY = { commits: 256, nodes: 50_000 };

/** Keeps a tree and a generation for each window, for as long as anything has it armed. */
export class SemanticCoordinator {
  readonly #windows = new Map<WindowId, WindowEntry>();
  readonly #arms = new Set<DiagnosticArm>();
  readonly #listeners = new Set<(window: WindowId) => void>();

  get isArmed(): boolean {
    return this.#arms.size > 0;
  }

  arm(): DiagnosticArm {
    const arm = {
      dispose: (): void => {
        if (this.#arms.delete(arm) && !this.isArmed) this.#windows.forEach(disarm);
      },
    };
    this.#arms.add(arm);
    for (const [id, entry] of this.#windows) this.#start(id, entry);
    return arm;
  }

  /** Adds a window, or gives it a new page. */
  add(window: WindowId, watch: WatchPage): void {
    this.remove(window);
    const entry = { watch, history: [], remembered: 0, frameCount: 0 };
    this.#windows.set(window, entry);
    if (this.isArmed) this.#start(window, entry);
  }

  remove(window: WindowId): void {
    const entry = this.#windows.get(window);
    if (entry) disarm(entry);
    this.#windows.delete(window);
  }

  /** Calls back whenever a window has committed or drawn. Returns a function that stops it. */
  listen(listener: (window: WindowId) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Whether the window's tree has arrived. */
  has(window: WindowId): boolean {
    return this.#windows.get(window)?.tree !== undefined;
  }

  generation(window: WindowId): number {
    return this.tree(window).generation;
  }

  /** How many frames the window's page has presented. */
  frameCount(window: WindowId): number {
    return this.#windows.get(window)?.frameCount ?? 0;
  }

  /** The live tree, with nothing redacted. It is for assertions, and not for export. */
  tree(window: WindowId): TreeState {
    const tree = this.#windows.get(window)?.tree;
    if (tree) return tree;
    throw new Error(this.isArmed ? `Window ${window} is not open.` : 'Diagnostics are dormant. Call arm() first.');
  }

  /** The whole tree, with secrets redacted. */
  snapshot(window: WindowId): Snapshot {
    const tree = this.tree(window);
    return (this.#windows.get(window)!.snapshot ??= redacted({ generation: tree.generation, root: tree.root() }));
  }

  /** What has changed since a generation, with secrets redacted. */
  read(window: WindowId, since?: number): TreeRead {
    const tree = this.tree(window);
    const { generation } = tree;
    if (since === generation) return { kind: 'unchanged', generation };
    const history = this.#windows.get(window)?.history ?? [];
    const start = history.findIndex((undo) => undo.generation === since);
    if (start < 0) return { kind: 'full', ...this.snapshot(window) };
    const earlier = tree.clone();
    for (const undo of history.slice(start).reverse()) earlier.apply(undo);
    return redacted({ kind: 'delta', generation, ...difference(earlier.root(), tree.root()) });
  }

  #start(window: WindowId, entry: WindowEntry): void {
    entry.stop ??= entry.watch((event) => {
      if (event.type === 'frame') entry.frameCount = event.count;
      else if (event.type === 'tree') restart(entry, new TreeState(event.commit));
      else if (entry.tree) remember(entry, entry.tree.apply(event.commit));
      for (const listener of this.#listeners) listener(window);
    });
  }
}

function disarm(entry: WindowEntry): void {
  entry.stop?.();
  entry.stop = undefined;
  restart(entry, undefined);
}

function restart(entry: WindowEntry, tree: TreeState | undefined): void {
  Object.assign(entry, { tree, history: [], remembered: 0, snapshot: undefined });
}

function remember(entry: WindowEntry, undo: SemanticsCommit): void {
  const { history } = entry;
  history.push(undo);
  entry.snapshot = undefined;
  entry.remembered += undo.changed.length;
  while (entry.remembered > MAX_HISTORY.nodes || history.length > MAX_HISTORY.commits)
    entry.remembered -= history.shift()!.changed.length;
}

function difference(from: NodeSnapshot, to: NodeSnapshot): Omit<TreeRead & { kind: 'delta' }, 'kind' | 'generation'> {
  const [before, after] = [flattened(from), flattened(to)];
  return {
    added: [...after.values()].filter(({ key }) => !before.has(key)),
    changed: [...after.values()].flatMap((node) => {
      const old = before.get(node.key);
      return old && !equal(old, node) ? { before: old, after: node } : [];
    }),
    removed: [...before.values()].filter(({ key }) => !after.has(key)),
  };
}

function flattened(root: NodeSnapshot): Map<string, NodeChange> {
  return new Map(
    descendants(root).map((node) => [node.key, { ...node, children: node.children.map(({ key }) => key) }]),
  );
}
