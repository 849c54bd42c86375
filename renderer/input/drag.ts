import { equal } from '../../shared/equal.ts';
import type { Point } from '../../shared/geometry.ts';
import type { KeyInput } from '../../shared/input.ts';
import { offsetInWindow, reveal } from '../layout/scrolling.ts';
import { scrollTowards } from '../selection/auto-scroll.ts';
import { rectInWindow } from '../view/in-window.ts';
import { Input, type Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { eventPath } from './deliver.ts';
import type { DragItem, DragView, DropPlace } from './drag-types.ts';
import { hitTest } from './hit-test.ts';
import { isModifierKey } from './keys.ts';

interface Target {
  readonly node: Node;
  readonly place: DropPlace;
}

interface Session {
  readonly source: Node;
  readonly item: DragItem;
  /** Where the pointer is, and where on the preview it holds it. Absent in a drag by keyboard. */
  readonly pointer?: { at: Point; readonly grip: Point };
  target?: Target;
  /** What the pointer was last over, so that scrolling goes on when it leaves the window. */
  over?: Node;
  stopScrolling?: () => void;
}

/** A press must move this far to be a drag, so that an unsteady click is still a click. */
const THRESHOLD = 5;
const SCROLL_EDGE = 32;
const SCROLL_MS = 16;
const BESIDE_POINTER = { x: -12, y: -10 };
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowRight', 1],
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
]);

/** The one drag within a window, by pointer or by keyboard. It outlives its source, which may scroll out of a list. */
export class Drag {
  readonly #tree: Tree;
  /** A press that may become a drag: the widgets that offer one, each with the point in its own terms. */
  #armed: { readonly at: Point; readonly sources: readonly (readonly [Node, Point])[] } | undefined;
  #session: Session | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  get followsPointer(): boolean {
    return this.#session?.pointer !== undefined;
  }

  /** Whether the pointer is dragging a node, or one around it. */
  hasLifted(node: Node): boolean {
    return this.#session?.pointer !== undefined && node.isWithin(this.#session.source);
  }

  seenBy(node: Node): DragView | undefined {
    if (!this.#session) return undefined;
    const { item, source, target, pointer } = this.#session;
    const view = {
      item,
      isSource: node === source,
      byPointer: pointer !== undefined,
      place: target?.node === node ? target.place : undefined,
    };
    if (node.parent) return view;
    if (pointer) return { ...view, corner: { x: pointer.at.x - pointer.grip.x, y: pointer.at.y - pointer.grip.y } };
    const choices = this.#targets(this.#session).map((each) => ({
      label: each.place.label,
      bounds: rectInWindow(each.node),
      drop: () => this.#dropOn(each.node),
    }));
    return { ...view, choices };
  }

  /** A press on these nodes, innermost first. It ends a drag by keyboard. */
  press(path: readonly Node[], at: Point): void {
    this.cancel();
    // A popup is not a handle of the view that opened it.
    const overlay = path.findIndex((node) => node.isOverlay);
    const sources = (overlay < 0 ? path : path.slice(0, overlay)).filter((node) => node.widget.drags !== undefined);
    this.#armed = { at, sources: sources.map((node) => [node, pointIn(node, at)]) };
  }

  disarm(): void {
    this.#armed = undefined;
  }

  /** Starts a drag if the press has moved far enough, and says whether it did. */
  startsAt(at: Point): boolean {
    const armed = this.#armed;
    if (!armed || Math.hypot(at.x - armed.at.x, at.y - armed.at.y) < THRESHOLD) return false;
    this.disarm();
    for (const [source, point] of armed.sources) {
      const { widget, props, context, mounted } = source;
      const item = mounted && this.#tree.guard(() => widget.drags?.(props, context, point), undefined);
      if (!item) continue;
      const corner = offsetInWindow(source);
      const grip = item.width === undefined ? BESIDE_POINTER : { x: armed.at.x - corner.x, y: armed.at.y - corner.y };
      this.#begin({ source, item, pointer: { at, grip } });
      this.#tree.announce(this.#tree.theme.strings.dragStarted(item.label));
      return true;
    }
    return false;
  }

  pickUp(source: Node, item: DragItem): void {
    const { strings } = this.#tree.theme;
    const targets = this.#targets({ source, item });
    if (targets.length === 0) return this.#tree.announce(strings.dragNowhere(item.label));
    this.#begin({ source, item, target: targets.findLast(({ node }) => source.isWithin(node)) });
    this.#tree.announce(`${strings.dragStarted(item.label)} ${strings.dragKeys}`);
  }

  /** Finds the place under the pointer, after either has moved. */
  follow(at: Point): void {
    const session = this.#session;
    if (!session?.pointer) return;
    if (at.x !== session.pointer.at.x || at.y !== session.pointer.at.y) this.#tree.root.notify(Input.drag);
    session.pointer.at = at;
    const hit = hitTest(this.#tree.root, at, ({ widget }) => widget.drops !== undefined);
    session.over = hit ?? session.over;
    this.#aim(session, eventPath(hit).flatMap((node) => this.#targetOf(node, session, at) ?? [])[0]);
    session.stopScrolling ??= this.#tree.host.clock.after(SCROLL_MS, () => {
      session.stopScrolling = undefined;
      const { over, pointer } = session;
      const around = over?.path().find(({ mounted }) => mounted);
      if (around && pointer && scrollTowards(around, pointer.at, SCROLL_EDGE)) this.follow(pointer.at);
    });
  }

  /** Says whether the drag used the key. */
  pressKey({ key, shift, repeat }: KeyInput): boolean {
    const session = this.#session;
    if (!session || isModifierKey(key)) return false;
    if (session.pointer) {
      if (key === 'Escape') this.cancel();
      return true;
    }
    const isBackwards = session.source.direction === 'rtl' && (key === 'ArrowLeft' || key === 'ArrowRight');
    const step = key === 'Tab' ? (shift ? -1 : 1) : (STEPS.get(key) ?? 0) * (isBackwards ? -1 : 1);
    if (step !== 0) this.#step(session, step);
    else if (key !== 'Enter' && key !== ' ') {
      this.cancel();
      return key === 'Escape';
    } else if (!repeat) this.#dropOn(session.target?.node);
    return true;
  }

  /** Drops the item where the pointer last found a place. */
  drop(): void {
    const session = this.#session;
    if (!session?.target) return this.cancel();
    const { source, item, target } = session;
    const { focus, root, theme } = this.#tree;
    this.#end(session);
    // The model may rebuild the item in another container, where it should have the focus again.
    if (focus.node?.isWithin(source) && source.id !== undefined) focus.request(root, source.id);
    this.#tree.announce(theme.strings.dropped(item.label, target.place.label));
    this.#tree.guard(() => target.place.messages().forEach((message) => target.node.context.send(message)), undefined);
  }

  cancel(): void {
    const session = this.#session;
    if (!session) return;
    this.#end(session);
    this.#tree.announce(this.#tree.theme.strings.dragCancelled(session.item.label));
  }

  /** Ends the drag without a word. */
  stop(): void {
    if (this.#session) this.#begin(undefined);
  }

  #end({ source, pointer }: Session): void {
    this.stop();
    // A screen reader may have taken the focus to a target's button, which is about to go.
    if (!pointer) this.#tree.focus.set(source);
  }

  #begin(session: Session | undefined): void {
    this.#session?.stopScrolling?.();
    this.#session = session;
    for (const node of this.#tree.root.walk()) node.notify(Input.drag);
  }

  /** The model may have changed since the target was chosen, so it is asked again. */
  #dropOn(node: Node | undefined): void {
    const session = this.#session;
    if (session) session.target = node && this.#targetOf(node, session, undefined);
    this.drop();
  }

  #step(session: Session, step: number): void {
    const targets = this.#targets(session);
    const index = targets.findIndex(({ node }) => node === session.target?.node);
    const next = targets.at(index < 0 ? Math.min(0, step) : (index + step) % targets.length);
    if (!next) return this.cancel();
    this.#aim(session, next);
    reveal(next.node);
    this.#tree.root.notify(Input.drag);
    this.#tree.announce(this.#tree.theme.strings.dropHere(next.place.label));
  }

  #aim(session: Session, target: Target | undefined): void {
    const before = session.target;
    session.target = target;
    if (before?.node === target?.node && equal(before?.place.mark, target?.place.mark)) return;
    before?.node.notify(Input.drag);
    target?.node.notify(Input.drag);
  }

  #targets(session: Session): Target[] {
    return this.#tree.root.walk().flatMap((node) => this.#targetOf(node, session, undefined) ?? []);
  }

  #targetOf(node: Node, { source, item }: Session, at: Point | undefined): Target | undefined {
    const { widget, props, context } = node;
    // Nothing can be dropped into a part of itself.
    if (!widget.drops || node.parent?.isWithin(source) || !this.#tree.focus.canReach(node)) return undefined;
    const place = this.#tree.guard(() => widget.drops?.(props, context, item, at && pointIn(node, at)), undefined);
    return place && { node, place };
  }
}

/** A point of the window in a widget's own terms. */
export function pointIn(node: Node, { x, y }: Point): Point {
  const corner = offsetInWindow(node);
  return { x: node.isMirrored ? corner.x + node.bounds.width - x : x - corner.x, y: y - corner.y };
}
