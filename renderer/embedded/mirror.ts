import type { HostWallClock } from '../../shared/clock.ts';
import { requireJson } from './embedder-link.ts';
import type { AppMessage, ImeState, ViewPlacement } from '../../shared/embedded/from-app.ts';
import { equal } from '../../shared/equal.ts';
import { messageOf } from '../../shared/errors.ts';
import { translate } from '../../shared/geometry.ts';
import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import type { PlatformViewPlacement } from '../paint/platform-views.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { keyOf, type SemanticTree } from '../semantics/semantic-tree.ts';
import { partAround } from '../text/line-part.ts';

/** Changes that follow one another within this time travel as one message. */
const COALESCE_MS = 16;

export interface MirrorOptions {
  readonly driver: HostRuntimeDriver;
  readonly clock: HostWallClock;
  send(this: void, message: AppMessage): void;
  log(this: void, line: string): void;
  /** Whether the page shows this kind of platform view itself. */
  isOwnKind(this: void, kind: string): boolean;
}

/** Knows what the embedder has of the semantic tree, the IME state and the placements, and sends it only what differs. */
export class EmbedderMirror {
  readonly #options: MirrorOptions;
  /** Absent while the embedder needs the whole tree. */
  #tree:
    | { generation: number; readonly root: SemanticsNodeId; readonly nodes: Map<SemanticsNodeId, SemanticNode> }
    | undefined;
  /** The nodes that commits have named since the last message. */
  readonly #touched = new Set<SemanticsNodeId>();
  /** The JSON of the last message of each type that holds a whole state. */
  readonly #states = new Map<AppMessage['type'], string>();
  /** The ids of the platform views whose fault has been logged. */
  readonly #unplaced = new Set<string>();
  #lastEdit: number | undefined;
  #isHeld = false;
  #cancelTimer: (() => void) | undefined;

  constructor(options: MirrorOptions) {
    this.#options = options;
    options.driver.observe({
      isPassive: true,
      committed: ({ changed, removed }) => {
        for (const { key } of changed) this.#touched.add(key);
        for (const key of removed) {
          // Or a long suspension would collect every node that came and went.
          if (this.#tree?.nodes.has(key)) this.#touched.add(key);
          else this.#touched.delete(key);
        }
        this.#flushSoon();
      },
      // A view that trailed its frame would be seen to slip.
      presented: () => this.#sendPlacements(),
    });
  }

  /** The next IME state answers this edit, even if the edit changed nothing. */
  edited(id: number): void {
    this.#lastEdit = id;
    this.#flushSoon();
  }

  /** While held it sends nothing. Afterwards it sends the sum of what has changed. */
  setHeld(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.flush();
  }

  /** Sends everything, as to an embedder that has nothing. */
  resync(): void {
    this.#tree = undefined;
    this.#states.clear();
    this.flush();
  }

  flush(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (this.#isHeld) return;
    const { semantics } = this.#options.driver.runtime;
    this.#sendTree(semantics);
    this.#sendState({ type: 'ime', state: imeStateOf(semantics), edit: this.#lastEdit });
    this.#sendPlacements();
  }

  #flushSoon(): void {
    if (!this.#isHeld) this.#cancelTimer ??= this.#options.clock.after(COALESCE_MS, () => this.flush());
  }

  #sendTree(semantics: SemanticTree): void {
    const { send } = this.#options;
    const tree = this.#tree;
    const touched = [...this.#touched];
    this.#touched.clear();
    if (!tree) {
      const { generation, root, focus, changed } = semantics.whole();
      this.#tree = { generation, root, nodes: new Map(changed.map((node) => [node.key, node])) };
      return send({ type: 'semantics', kind: 'full', generation, root, focus, nodes: changed.map(onWire) });
    }
    const { generation, focus } = semantics;
    const { generation: base, root, nodes } = tree;
    // Even changes that cancel out are a delta, because an action must name the generation.
    if (generation === base) return;
    tree.generation = generation;
    const changed: SemanticNode[] = [];
    const removed: SemanticsNodeId[] = [];
    for (const key of touched) {
      const node = semantics.get(key)?.committed;
      if (!node) {
        if (nodes.delete(key)) removed.push(key);
      } else if (!equal(node, nodes.get(key))) {
        nodes.set(key, node);
        changed.push(onWire(node));
      }
    }
    send({ type: 'semantics', kind: 'delta', generation, base, root, focus, changed, removed });
  }

  #sendPlacements(): void {
    if (this.#isHeld) return;
    const { driver, isOwnKind } = this.#options;
    const views = driver.platformViews
      .filter(({ kind }) => !isOwnKind(kind))
      .flatMap((view) => this.#placementOf(view));
    this.#sendState({ type: 'platform-views', views });
  }

  #placementOf({ node, concealed, ...view }: PlatformViewPlacement): ViewPlacement[] {
    try {
      requireJson(view.props);
      return [{ ...view, key: keyOf({ uid: node }) }];
    } catch (error) {
      if (!this.#unplaced.has(view.id))
        this.#options.log(`The platform view "${view.id}" is not placed. ${messageOf(error)}`);
      this.#unplaced.add(view.id);
      return [];
    }
  }

  #sendState(message: AppMessage): void {
    const json = JSON.stringify(message);
    if (json === this.#states.get(message.type)) return;
    this.#states.set(message.type, json);
    this.#options.send(message);
  }
}

/** A password's node holds only a mask, and does not offer the embedder a way to fill it. */
function onWire(node: SemanticNode): SemanticNode {
  return node.editing?.isPassword ? { ...node, actions: node.actions?.filter((type) => type !== 'set-text') } : node;
}

function imeStateOf(semantics: SemanticTree): ImeState | null {
  const { focus } = semantics;
  const node = focus === undefined ? undefined : semantics.get(focus)?.committed;
  const bounds = semantics.boundsOf(focus);
  if (!node?.editing || !bounds) return null;
  const { key, value = '', readOnly = false, editing } = node;
  const { selection, composition, box, caret = box, multiline, isPassword = false } = editing;
  // A text area's value is already a part.
  const part = multiline ? { from: 0, to: value.length } : partAround(value, selection.head);
  return {
    node: key,
    text: isPassword ? undefined : value.slice(part.from, part.to),
    textFrom: multiline?.from ?? part.from,
    length: multiline?.length ?? value.length,
    selection,
    composition,
    caret: translate(caret, bounds.x, bounds.y),
    isPassword,
    isMultiline: multiline !== undefined,
    isReadOnly: readOnly,
  };
}
