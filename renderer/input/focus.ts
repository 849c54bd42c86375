import { reveal } from '../layout/scrolling.ts';
import { Input, type Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { deliver } from './deliver.ts';

/** Which node has the keyboard, and where Tab goes from there. */
export class Focus {
  readonly #tree: Tree;
  /** The open modals, oldest first, each with the node that had the focus before it. */
  readonly #returns = new Map<Node, Node | undefined>();
  #offers: Node[] = [];
  node: Node | undefined;
  /** Whether the last input came from the keyboard, so that the focus needs a ring. */
  visible = false;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** The frontmost modal. Nothing outside it takes input. */
  get modal(): Node | undefined {
    return this.#tree.overlays.findLast((overlay) => overlay.behavior.modal);
  }

  canReach(node: Node): boolean {
    const { modal } = this;
    return node.mounted && (!modal || node.isWithin(modal));
  }

  set(node: Node | undefined): void {
    if (node === this.node || (node && !this.#accepts(node))) return;
    this.node?.notify(Input.focus);
    this.node = node;
    node?.notify(Input.focus);
  }

  show(visible: boolean): void {
    if (visible !== this.visible) this.node?.notify(Input.focus);
    this.visible = visible;
  }

  /** Focuses a node as the keyboard would, scrolling it into view. */
  enter(node: Node): void {
    if (!this.#accepts(node)) return;
    this.set(node);
    reveal(node);
    deliver(node, { type: 'tab-in' });
  }

  /** Moves through the Tab order, which is tree order, and wraps at its ends. */
  advance(direction: -1 | 1): void {
    const order = this.#order();
    const index = this.node ? order.indexOf(this.node) : -1;
    const next = order.at(index < 0 ? Math.min(0, direction) : (index + direction) % order.length);
    if (next) this.enter(next);
  }

  /** A node that has just appeared asks for the focus. */
  offer(node: Node): void {
    this.#offers.push(node);
  }

  /** Puts the focus right after a build: into a new modal, back from a closed one, or off a node that is gone. */
  repair(): void {
    const { modal } = this;
    let target = this.node;
    for (const [closed, origin] of [...this.#returns].reverse()) {
      if (closed.mounted) continue;
      this.#returns.delete(closed);
      if (!target?.mounted) target = origin;
    }
    if (modal && !this.#returns.has(modal)) this.#returns.set(modal, target);

    const offered = this.#offers.find((node) => this.#accepts(node));
    this.#offers = [];
    // An offer does not take the keyboard from someone who is using it.
    const kept = target?.path().find((node) => this.#accepts(node));
    this.set(kept ?? offered ?? (modal && this.#order()[0]));
  }

  #accepts(node: Node): boolean {
    return node.behavior.focusable === true && this.canReach(node);
  }

  #order(): Node[] {
    return [...(this.modal ?? this.#tree.root).walk()].filter((node) => node.behavior.focusable);
  }
}
