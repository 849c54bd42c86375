import type { KeyInput } from '../../shared/input.ts';
import { reveal } from '../layout/scrolling.ts';
import { Input, type Node, Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { Behavior } from '../view/widget.ts';
import { deliver, eventPath } from './deliver.ts';
import { exitsFrom, FocusGroups, memberFor, specOf } from './focus-groups.ts';
import { reportOutside } from './outside.ts';
import { focusablesIn, StartingPoint } from './starting-point.ts';

/** Which node has the keyboard, and where Tab goes from there. */
export class Focus {
  readonly #tree: Tree;
  /** The open modals and other takers of the focus, oldest first, each with where the focus was before it. */
  readonly #returns = new Map<Node, { readonly node: Node | undefined; readonly start: StartingPoint | undefined }>();
  #offers: Node[] = [];
  /** Nodes that the last build showed and that take the focus, and those that it made current. */
  #takers: Node[] = [];
  #current: Node[] = [];
  #request: { readonly within: Node; readonly id: string | undefined; readonly reveals: boolean } | undefined;
  #start: StartingPoint | undefined;
  /** Nothing has the focus on purpose, so an open modal does not hand it out again. */
  #isReleased = false;
  /** The focus is where it is only for want of a better place, and the user has not used it there. */
  #isStopgap = false;
  readonly groups = new FocusGroups();
  #lender: Node | undefined;
  /** Where the present borrower took the focus from, which may be another. */
  #lastHolder: Node | undefined;
  /** Where the focus was when widgets were last told of a move. */
  #told: Node | undefined;
  /** The focus is about to move again, so nobody is told where it is now. */
  #isPassing = false;
  node: Node | undefined;
  /**
   * A control that was disabled while it had the focus. It gets no input, but a screen reader stays on it, and one press too
   * many works no other control.
   */
  parked: Node | undefined;
  /** Whether the last input came from the keyboard, so that the focus needs a ring. */
  visible = false;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** Where the focus is, as the user is told. */
  get holder(): Node | undefined {
    return this.node ?? this.parked;
  }

  /** The frontmost modal. Nothing outside it takes input. */
  get modal(): Node | undefined {
    return this.#tree.overlays.findLast((overlay) => overlay.behavior.modal);
  }

  /** The node that has the focus, or that had it before it was borrowed. */
  get lender(): Node | undefined {
    return this.#lender && this.#accepts(this.#lender) ? this.#lender : undefined;
  }

  /** Ends a borrowing. */
  giveBack(): void {
    if (!isBorrower(this.node)) return;
    const node = this.#creditor();
    if (node) this.set(node);
    else this.release();
  }

  /** Gives the focus up for a node that may no longer take it. The next build finds it the nearest place. */
  handBack(node: Node | undefined): void {
    this.#move(undefined, node);
  }

  canReach(node: Node): boolean {
    const { modal } = this;
    return node.mounted && !node.isHidden && (!modal || node.isWithin(modal) || node.path().some(isBesideModal));
  }

  set(node: Node | undefined): void {
    if (node && !this.#accepts(node)) return;
    if (node) this.#start = new StartingPoint(node);
    this.#isReleased = this.#isStopgap = false;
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
    this.#isStopgap = false;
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
    const scopes = modal && [modal, ...this.#tree.overlays.filter(isBesideModal)];
    // A modal may hold the overlays that stand beside it.
    const nodes = scopes ? [...new Set(scopes.flatMap((scope) => scope.walk()))] : this.#tree.root.walk();
    const exits = this.node ? exitsFrom(this.node) : [];
    const order = start?.rotate(nodes) ?? nodes;
    const isStop = (node: Node): boolean =>
      !!node.behavior.focusable && (this.groups.isTabStop(node) || exits.includes(node)) && !this.#isSkipped(node);
    const before = direction > 0 ? undefined : order.findLast((node) => node !== start?.node && isStop(node));
    const next = before ?? order.find(isStop);
    if (next) this.enter(next);
  }

  /** Moves within a focus group, and says whether the key was for that. It comes first, or a radio group would be a trap. */
  rove(key: KeyInput): boolean {
    const next = this.holder && memberFor(key, this.holder);
    if (next && next !== this.node) this.enter(next);
    return next !== undefined;
  }

  /** Notes what a node that has just been built asks for, and did not before. */
  notice(node: Node, before: Behavior): void {
    const { autofocus, takesFocus, hidden, current } = node.behavior;
    if (autofocus && !before.autofocus) this.#offers.push(node);
    if (takesFocus && !hidden && (!before.takesFocus || before.hidden)) this.#takers.push(node);
    if (current && !before.current) this.#current.push(node);
  }

  /** Has the next build end with the focus in a node: on the view with an id, or else on the first that takes it. */
  request(within: Node, id: string | undefined, reveals = false): void {
    this.#request = { within, id, reveals };
    within.mark(Pass.build);
  }

  /**
   * Puts the focus right after a build: into a new modal, back from a closed one, or off a node that is gone.
   * If it `isPassing` on its way to where an effect wants it, no widget hears of that until `arrive`.
   */
  repair(isPassing: boolean): void {
    this.#isPassing = isPassing;
    this.#refocus();
    this.#isPassing = false;
    this.groups.refresh(this.node);
    for (const node of this.#current.splice(0)) if (node.mounted) reveal(node, undefined, true);
  }

  /** Tells the widgets that the focus has left. */
  arrive(): void {
    const { node } = this;
    const told = this.#told;
    if (node === told) return;
    this.#told = node;
    for (const left of told?.path() ?? []) if (!node?.isWithin(left)) deliver(left, { type: 'blur' });
    if (node) reportOutside(this.#tree, node, 'focus');
  }

  /** Has the widgets around the focus propose what is being typed into them. */
  finishEdit(): void {
    for (const node of eventPath(this.node)) deliver(node, { type: 'finish-edit' });
  }

  #refocus(): void {
    const { modal } = this;
    let target = this.holder;
    for (const [closed, origin] of [...this.#returns].reverse()) {
      if (closed.mounted) continue;
      this.#returns.delete(closed);
      this.#isReleased = false;
      // A screen that took the focus from nothing leaves it to what is nearest. An overlay has no such place.
      if (target?.mounted || (!origin.node && !closed.isOverlay)) continue;
      target = origin.node;
      this.#start = origin.start;
    }
    this.#start?.refresh();
    if (modal && !this.#returns.has(modal)) {
      this.#returns.set(modal, { node: target, start: this.#start });
      this.#isReleased = false;
      if (target?.path().some(isBesideModal)) target = undefined;
    }

    const takers = new Set([...this.#takers.splice(0).filter((node) => !node.isOverlay), ...this.#tree.overlays]);
    const opened = [...takers].filter(
      (node) =>
        node.mounted &&
        node.behavior.takesFocus &&
        !this.#returns.has(node) &&
        !(target?.mounted && target.isWithin(node)),
    );
    for (const node of opened) this.#returns.set(node, { node: target, start: this.#start });

    const offers = this.#offers.splice(0).filter((node) => this.#accepts(node));
    const [offered] = offers;
    const { within = opened.at(-1), id, reveals } = this.#request ?? {};
    this.#request = undefined;
    const named = id === undefined ? [within] : (within?.walk().filter((node) => node.id === id) ?? []);
    const candidates = named.flatMap(focusablesIn).filter((node) => this.#accepts(node));
    const wanted = candidates.find((node) => offers.includes(node)) ?? this.#firstStop(candidates);
    if (wanted) return reveals ? this.enter(wanted) : this.set(wanted);
    const neighbour = target?.mounted === false && !offered ? this.#start?.neighbour() : undefined;
    if (neighbour && this.#accepts(neighbour) && !this.#isSkipped(neighbour)) return this.set(neighbour);
    if (offered && this.#isStopgap) return this.set(offered);
    // An offer does not take the keyboard from someone who is using it.
    const kept = (target?.mounted === false && isBorrower(target) ? (this.#creditor() ?? target) : target)
      ?.path()
      .find((node) => this.#accepts(node));
    // A container that inherits the focus leaves the starting point inside it.
    if (kept) this.#move(kept);
    else if (target && !offered && (!modal || target.isWithin(modal))) this.#leave(target);
    else if (offered ?? !this.#isReleased) this.set(offered ?? this.#firstStop(focusablesIn(modal)));
  }

  /** Finds a place for the focus when a node, and all around it, can no longer have it. */
  #leave(node: Node): void {
    const spec = this.canReach(node) ? specOf(node) : undefined;
    // A browser takes the focus from a disabled text control.
    if (spec?.disabled && !spec.editing) return this.#move(undefined, node);
    const nodes = (this.modal ?? this.#tree.root).walk();
    const order = this.#start?.outwards(nodes) ?? nodes;
    this.set(this.#firstStop(order.filter((each) => this.#accepts(each) && !this.#isSkipped(each))));
    this.#isStopgap = true;
  }

  #firstStop(nodes: readonly Node[]): Node | undefined {
    return nodes.find((node) => this.groups.isTabStop(node)) ?? nodes[0];
  }

  #move(node: Node | undefined, parked?: Node): void {
    if (parked !== this.parked) for (const each of [this.parked, parked]) if (each?.mounted) each.mark(Pass.semantics);
    this.parked = parked;
    if (node === this.node) return;
    const [before, after] = [this.node?.path() ?? [], node?.path() ?? []];
    if (borrowerOf(node) !== borrowerOf(this.node)) this.#lastHolder = this.node;
    this.node = node;
    this.groups.refresh(node);
    if (!isBorrower(node)) this.#lender = node;
    for (const each of [...before, ...after]) each.notify(Input.focus);
    if (!this.#isPassing) this.arrive();
  }

  #creditor(): Node | undefined {
    return this.#lastHolder && this.#accepts(this.#lastHolder) ? this.#lastHolder : this.lender;
  }

  #isSkipped(node: Node): boolean {
    return node.path().some((each) => each.behavior.skipsTab && !this.node?.isWithin(each));
  }

  #accepts(node: Node): boolean {
    return node.behavior.focusable === true && this.canReach(node);
  }
}

/** Whether the focus is only borrowed while this node has it. */
export function isBorrower(node: Node | undefined): boolean {
  return borrowerOf(node) !== undefined;
}

function borrowerOf(node: Node | undefined): Node | undefined {
  return eventPath(node).findLast(({ behavior }) => behavior.borrowsFocus);
}

function isBesideModal({ behavior }: Node): boolean {
  return behavior.besideModal === true;
}
