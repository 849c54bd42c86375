import { reveal } from '../layout/scrolling.ts';
import { Input, type Node, Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { deliver } from './deliver.ts';
import { reportOutside } from './outside.ts';
import { focusablesIn, StartingPoint } from './starting-point.ts';

/** Which node has the keyboard, and where Tab goes from there. */
export class Focus {
  readonly #tree: Tree;
  /** The open modals, oldest first, each with where the focus was before it. */
  readonly #returns = new Map<Node, { readonly node: Node | undefined; readonly start: StartingPoint | undefined }>();
  #offers: Node[] = [];
  #request: { readonly within: Node; readonly id: string | undefined } | undefined;
  #start: StartingPoint | undefined;
  /** Nothing has the focus on purpose, so an open modal does not hand it out again. */
  #isReleased = false;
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
    return node.mounted && (!modal || node.isWithin(modal) || node.path().some(isBesideModal));
  }

  set(node: Node | undefined): void {
    if (node && !this.#accepts(node)) return;
    if (node) this.#start = new StartingPoint(node);
    this.#isReleased = false;
    this.#move(node);
  }

  /** Takes the focus away, and leaves Tab to go on from where it was. */
  release(): void {
    this.#move(undefined);
    this.#isReleased = true;
  }

  /** Gives the focus to the nearest node on a path that takes or delegates it, as a press does. */
  setNearest(path: readonly Node[]): void {
    const nearest = focusablesIn(path.find(({ behavior }) => behavior.focusable || behavior.delegatesFocus))[0];
    if (nearest) this.set(nearest);
  }

  show(visible: boolean): void {
    if (visible !== this.visible) for (const node of this.node?.path() ?? []) node.notify(Input.focus);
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
    const start = this.#start;
    const { modal } = this;
    const scopes = modal ? [modal, ...this.#tree.overlays.filter(isBesideModal)] : [this.#tree.root];
    const nodes = scopes.flatMap((scope) => [...scope.walk()]);
    const order = (start?.rotate(nodes) ?? nodes).filter((node) => node.behavior.focusable && !this.#isSkipped(node));
    const next = (direction > 0 ? order[0] : order.findLast((node) => node !== start?.node)) ?? order[0];
    if (next) this.enter(next);
  }

  /** A node that has just appeared asks for the focus. */
  offer(node: Node): void {
    this.#offers.push(node);
  }

  /** Has the next build end with the focus in a node: on the view with an id, or else on the first that takes it. */
  request(within: Node, id: string | undefined): void {
    this.#request = { within, id };
    within.mark(Pass.build);
  }

  /** Puts the focus right after a build: into a new modal, back from a closed one, or off a node that is gone. */
  repair(): void {
    const { modal } = this;
    let target = this.node;
    for (const [closed, origin] of [...this.#returns].reverse()) {
      if (closed.mounted) continue;
      this.#returns.delete(closed);
      this.#isReleased = false;
      if (target?.mounted) continue;
      target = origin.node;
      this.#start = origin.start;
    }
    this.#start?.refresh();
    if (modal && !this.#returns.has(modal)) {
      this.#returns.set(modal, { node: target, start: this.#start });
      this.#isReleased = false;
      if (target?.path().some(isBesideModal)) target = undefined;
    }

    const opened = this.#tree.overlays.filter((overlay) => overlay.behavior.takesFocus && !this.#returns.has(overlay));
    for (const overlay of opened) this.#returns.set(overlay, { node: target, start: this.#start });

    const offers = this.#offers.splice(0).filter((node) => this.#accepts(node));
    const [offered] = offers;
    const { within = opened.at(-1), id } = this.#request ?? {};
    this.#request = undefined;
    const candidates = focusablesIn(within).filter(
      (node) =>
        this.#accepts(node) &&
        (id === undefined || node.path().some((each) => each.id === id && within && each.isWithin(within))),
    );
    const wanted = candidates.find((node) => offers.includes(node)) ?? candidates[0];
    if (wanted) return this.set(wanted);
    const neighbour = target?.mounted === false && !offered ? this.#start?.neighbour() : undefined;
    if (neighbour && this.#accepts(neighbour) && !this.#isSkipped(neighbour)) return this.set(neighbour);
    // An offer does not take the keyboard from someone who is using it.
    const kept = target?.path().find((node) => this.#accepts(node));
    // A container that inherits the focus leaves the starting point inside it.
    if (kept) this.#move(kept);
    else if (offered ?? !this.#isReleased) this.set(offered ?? focusablesIn(modal)[0]);
  }

  #move(node: Node | undefined): void {
    if (node === this.node) return;
    const [before, after] = [this.node?.path() ?? [], node?.path() ?? []];
    this.node = node;
    for (const left of before) if (!after.includes(left)) deliver(left, { type: 'blur' });
    for (const each of [...before, ...after]) each.notify(Input.focus);
    if (node) reportOutside(this.#tree, node, 'focus');
  }

  #isSkipped(node: Node): boolean {
    return node.path().some((each) => each.behavior.skipsTab && !this.node?.isWithin(each));
  }

  #accepts(node: Node): boolean {
    return node.behavior.focusable === true && this.canReach(node);
  }
}

function isBesideModal({ behavior }: Node): boolean {
  return behavior.besideModal === true;
}
