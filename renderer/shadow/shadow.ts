import { equal } from '../../shared/equal.ts';
import type { Point } from '../../shared/geometry.ts';
import type { InputEvent } from '../../shared/input.ts';
import type { SemanticNode, SemanticsAction, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import { LiveRegions } from '../semantics/live-regions.ts';
import { Announcer } from './announcer.ts';
import { Background } from './background.ts';
import { isForeign } from './foreign.ts';
import { ShadowNode } from './shadow-node.ts';
import { TypingStart } from './typing-start.ts';

/** What the shadow reports back. */
export interface ShadowListener {
  input(event: InputEvent): void;
  action(node: SemanticsNodeId, action: SemanticsAction): void;
  scrolled(node: SemanticsNodeId, offset: Point): void;
}

/** The invisible DOM that mirrors a window's semantic tree, for screen readers and for Playwright. */
export class Shadow {
  readonly #root: HTMLElement;
  readonly #listener: ShadowListener;
  readonly #nodes = new Map<SemanticsNodeId, ShadowNode>();
  readonly #owners = new WeakMap<EventTarget, ShadowNode>();
  readonly #scrollers = new Set<ShadowNode>();
  readonly #background = new Background((key) => this.get(key));
  readonly #liveRegions = new LiveRegions((key) => this.get(key)?.node);
  readonly #typingStart = new TypingStart((event) => this.#listener.input(event));
  /** Absent until the window has content. */
  #announcer: Announcer | undefined;
  #focus: SemanticsNodeId | undefined;
  /** Set while a commit is applied, so that the DOM events it causes are not taken for the user's. */
  #isApplying = false;

  constructor(root: HTMLElement, listener: ShadowListener) {
    this.#root = root;
    this.#listener = {
      ...listener,
      input: (event) => (this.#isApplying ? undefined : listener.input(event)),
    };
    root.addEventListener('scroll', ({ target }) => this.#adoptScroll(this.#ownerOf(target)), {
      capture: true,
      passive: true,
    });
    root.addEventListener('focusin', ({ target }) => this.#adoptFocus(this.#ownerOf(target)));
  }

  get(key: SemanticsNodeId): ShadowNode | undefined {
    return this.#nodes.get(key);
  }

  /** The node whose element an event is aimed at. */
  nodeAt(target: EventTarget | null): SemanticNode | undefined {
    return this.#ownerOf(target)?.node;
  }

  /** Whether a node has the runtime's focus. */
  hasFocus(key: SemanticsNodeId): boolean {
    return key === this.#focus;
  }

  /** Passes on what assistive technology has asked of a node. */
  act(key: SemanticsNodeId, action: SemanticsAction): void {
    this.adoptPending();
    this.#listener.action(key, action);
  }

  /** The node that has the page's focus but not the runtime's, such as a radio button that is not chosen. */
  get strayFocus(): SemanticNode | undefined {
    const owner = this.#ownerOf(document.activeElement);
    return owner === this.#focused || this.hasStandIn ? undefined : owner?.node;
  }

  /** Whether a cell or the like has the page's focus in place of the text control within it, for an input method. */
  get hasStandIn(): boolean {
    return this.#typingStart.standsFor(this.#focused);
  }

  /** Gives the page's focus to the node that has the runtime's. A screen reader takes it away as it reads on. */
  restoreFocus(): void {
    const element = this.#focused?.control;
    this.#typingStart.attach(this.#focused?.node.typable ? element : undefined);
    const active = document.activeElement;
    if (element === active || (isForeign(active) && this.#ownerOf(active) === this.#focused)) return;
    if (element) element.focus({ preventScroll: true });
    else if (active instanceof HTMLElement && this.#ownerOf(active)) active.blur();
  }

  /** Reports scrolls and selections whose events have not fired yet. Call it before handling any input. */
  adoptPending(): void {
    for (const scroller of this.#scrollers) this.#adoptScroll(scroller);
    this.#ownerOf(document.activeElement)?.input?.adoptSelection();
  }

  apply(commit: SemanticsCommit): void {
    const before = this.#focused;
    const heldFocus = before?.control === document.activeElement;
    this.#isApplying = true;
    try {
      this.#applyNodes(commit);
      this.#focus = commit.focus;
      const hasMoved = this.#focused !== before;
      const root = this.get(commit.root);
      if (root) this.#background.update(root, hasMoved ? before : undefined);
      // A change elsewhere must not pull a screen reader back from the text that it is reading.
      if ((hasMoved || heldFocus) && !this.hasStandIn) this.restoreFocus();
    } finally {
      this.#isApplying = false;
    }
    // What a window opens with is no news: a screen reader presents the window itself.
    for (const announcement of this.#liveRegions.follow(commit)) this.#announcer?.say(announcement);
    this.#announcer ??= new Announcer(this.#root);
  }

  /** Takes out the elements of nodes that the next commit will remove. One that holds the page's focus waits for it. */
  withdraw(keys: readonly SemanticsNodeId[]): void {
    for (const key of keys) {
      const element = this.get(key)?.element;
      if (!element?.contains(document.activeElement)) element?.remove();
    }
  }

  get #focused(): ShadowNode | undefined {
    return this.#focus === undefined ? undefined : this.get(this.#focus);
  }

  /** Assistive technology can edit a control behind its stand-in, which would know nothing of that text. */
  #edit(event: InputEvent): void {
    this.#listener.input(event);
    if (this.hasStandIn) this.restoreFocus();
  }

  #applyNodes({ root, changed, removed }: SemanticsCommit): void {
    for (const key of removed) this.#remove(key);

    const parents = new Set<ShadowNode>();
    for (const node of changed) {
      const old = this.#nodes.get(node.key);
      if (old?.suits(node)) {
        if (!equal(node.children, old.node.children, 1)) parents.add(old);
        old.update(node);
        continue;
      }
      if (old?.parent) parents.add(old.parent);
      this.#remove(node.key);
      const created = new ShadowNode(
        node,
        (event) => this.#edit(event),
        (action) => this.act(node.key, action),
      );
      this.#nodes.set(node.key, created);
      this.#owners.set(created.element, created);
      if (created.scroller) this.#scrollers.add(created);
      if (node.children.length > 0) parents.add(created);
    }

    let moved = false;
    for (const parent of parents) {
      if (this.#nodes.get(parent.node.key) !== parent) continue;
      const children = parent.node.children.flatMap((key) => this.#nodes.get(key) ?? []);
      moved = parent.setChildren(children, (element) => this.#owners.has(element)) || moved;
    }
    this.#applyRoot(root);

    for (const { key, scroll, bounds } of changed)
      if (scroll) this.#nodes.get(key)?.scroller?.write(scroll.offset, bounds, scroll.extent);
    if (moved) for (const { scroller } of this.#scrollers) scroller?.restore();
  }

  #applyRoot(key: SemanticsNodeId): void {
    const root = this.#nodes.get(key);
    if (!root || root.element.isConnected) return;
    root.place();
    this.#root.prepend(root.element);
  }

  #remove(key: SemanticsNodeId): void {
    const old = this.#nodes.get(key);
    if (!old) return;
    // What is inside an element that has gone has gone with it.
    if (!old.parent || this.#nodes.get(old.parent.node.key) === old.parent) old.element.remove();
    old.dispose();
    this.#nodes.delete(key);
    this.#scrollers.delete(old);
  }

  #adoptScroll(owner: ShadowNode | undefined): void {
    const offset = owner?.scroller?.read(() => owner.children.map(({ node }) => node.bounds));
    if (owner && offset) this.#listener.scrolled(owner.node.key, offset);
  }

  #adoptFocus(owner: ShadowNode | undefined): void {
    // The element that has the focus gets it again each time the window is activated.
    if (this.#isApplying || !owner || owner.node.key === this.#focus) return;
    for (const scroller of this.#scrollers) this.#adoptScroll(scroller);
    this.#listener.action(owner.node.key, { type: 'focus' });
    // While `select()` gives an input the focus, its selection reads as a caret at the start.
    queueMicrotask(() => owner.input?.adoptSelection());
  }

  #ownerOf(target: EventTarget | null): ShadowNode | undefined {
    return target instanceof Element ? (this.#owners.get(target) ?? this.#ownerOf(target.parentElement)) : undefined;
  }
}
