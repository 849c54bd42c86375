import { FIND_COMMANDS } from '../../shared/commands.ts';
import { equal } from '../../shared/equal.ts';
import { contains, inflate, overlaps, translate } from '../../shared/geometry.ts';
import type { BuiltInCommand } from '../commands/action-command-map.ts';
import { mirror } from '../layout/mirror.ts';
import { offsetInWindow, reveal } from '../layout/scrolling.ts';
import { cancel, type Effect, task } from '../runtime/effect.ts';
import { rectInWindow } from '../view/in-window.ts';
import { type Node, Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { View } from '../view/view.ts';
import { FIND_BAR, FIND_FIELD, findBar, type FindBarProps, type FindMessage, MAX_QUERY_LENGTH } from './find-bar.ts';
import { REVEAL_MARGIN } from './findable.ts';
import { offersOf, startOf } from './offers.ts';
import { FindQuery } from './query.ts';
import { type Move, type Place, Search } from './search.ts';

interface FinderHost {
  run(this: void, effect: Effect<never>): void;
  /** Puts the bar over the window, or takes it away. */
  show(this: void, bar: View<unknown> | undefined): void;
  selectedText(this: void): string | undefined;
}

/** What there is only while the bar is open. */
interface Session {
  /** What had the focus before the bar. */
  opener: Node | undefined;
  /** Where a new query is looked for first. */
  origin: Place | undefined;
  search?: Search;
  /** The nodes that have been told what to highlight. */
  lit: readonly Node[];
  bar: FindBarProps;
  /** When the count last stood still. */
  countedAt: number;
  isRevealing?: boolean;
  /** What had the focus at the last build. */
  focused?: Node;
}

/** The count of data that has changed stands for this long before the bar says that it is counting again. */
const RECOUNT_MS = 300;

/** A window's Find: the bar, its query, and the current match. While the bar is closed it does nothing. */
export class Finder {
  readonly #tree: Tree;
  readonly #host: FinderHost;
  /** Work that needs a tree that is built and laid out. */
  readonly #steps: (() => void)[] = [];
  #query = '';
  #session: Session | undefined;
  /** The match that a widget selected when the bar last closed. */
  #closedAt: Place | undefined;

  constructor(tree: Tree, host: FinderHost) {
    this.#tree = tree;
    this.#host = host;
  }

  commands(): BuiltInCommand[] {
    const [find, next, previous] = FIND_COMMANDS;
    const enabled = this.#query !== '';
    return [
      { ...find, enabled: true, run: () => this.#open(undefined) },
      { ...next, enabled, repeats: true, run: () => this.#move('next') },
      { ...previous, enabled, repeats: true, run: () => this.#move('previous') },
    ];
  }

  receive({ action }: FindMessage): void {
    if (action === 'close') this.close();
    else if (typeof action === 'string') this.#move(action);
    else if (this.#session) {
      // The user may have scrolled since the bar opened. A caret stays where it was.
      if (this.#query === '' && this.#session.origin?.node !== this.#session.opener)
        this.#session.origin = startOf(this.#tree);
      this.#query = action.query;
      this.#search(this.#session, 'here');
    }
  }

  /** Closes the bar, and says whether it was open. */
  close(): boolean {
    const session = this.#session;
    if (!session) return false;
    if (this.#hasFocus()) this.#giveFocusBack(session);
    this.#host.run(cancel(FIND_BAR));
    session.search = undefined;
    this.#light(session, []);
    this.#session = undefined;
    this.#steps.length = 0;
    this.#host.show(undefined);
    return true;
  }

  /** Follows a build, which may have changed what there is to search. */
  follow(): void {
    const session = this.#session;
    if (session) this.#uncoverFocus(session);
    if (!session?.search) return;
    const offers = offersOf(this.#tree);
    if (!session.search.isRunning) session.countedAt = this.#tree.host.clock.now();
    session.search.follow(offers);
    const lit = [...offers].flatMap(([node, { highlightsChildren }]) =>
      highlightsChildren ? node.walk().filter((each) => each.widget.findable !== undefined) : node,
    );
    this.#light(session, lit);
  }

  /** Takes the next step that was waiting for a layout, and says whether there was one. */
  step(): boolean {
    // The user may work on with the bar open, and come back to it with the pointer.
    if (this.#session && !this.#hasFocus()) this.#session.opener = this.#tree.focus.holder ?? this.#session.opener;
    const step = this.#steps.shift();
    if (step) this.#tree.guard(step, undefined);
    return step !== undefined;
  }

  #open(move: Move | undefined): void {
    const tree = this.#tree;
    // What a table would copy is in the clipboard's format, and the user has selected no text in it.
    const isText = !tree.pointer.selection.isEmpty || tree.focus.node?.behavior.takesText;
    const selected = isText ? this.#host.selectedText() : undefined;
    if (!this.#hasFocus()) {
      const isSeed = !move && selected && selected.length <= MAX_QUERY_LENGTH && !selected.includes('\n');
      if (isSeed) this.#query = selected;
      const bar = { query: this.#query, inset: titleBarHeight(tree), isAtBottom: false };
      const session = (this.#session ??= { opener: undefined, origin: undefined, lit: [], bar, countedAt: 0 });
      session.opener = tree.focus.holder;
      const start = startOf(tree);
      // A list's cursor tells only the item, and not which of its matches the bar closed on.
      const last = this.#closedAt;
      const resumes =
        move && last && last.node === start?.node && equal(start.position, { index: last.position.index });
      session.origin = resumes ? last : start;
      // A match at the caret is the next one, but a match that is selected has been seen.
      this.#search(session, move === 'previous' || (move && (selected || resumes)) ? move : 'here');
    }
    this.#later(() => {
      const field = this.#barNode(FIND_FIELD);
      if (field) tree.focus.enter(field);
    });
  }

  #move(move: 'next' | 'previous'): void {
    if (this.#session) this.#session.search?.move(move);
    else this.#open(move);
  }

  #search(session: Session, first: Move): void {
    const { run } = this.#host;
    const changed = (): void => {
      if (session.search !== search) return;
      this.#light(session, session.lit);
      this.#showCount(session);
    };
    const search: Search = new Search(new FindQuery(this.#query), session.origin, first, {
      run: (work) => run(task(FIND_BAR, work)),
      changed,
      moved: () => {
        session.origin = search.place;
        changed();
        this.#reveal(session);
      },
    });
    run(cancel(FIND_BAR));
    session.search = this.#query === '' ? undefined : search;
    if (!session.search) this.#light(session, []);
    // The last count stands until the new search has something to say. Building the bar starts it.
    session.bar = { ...session.bar, query: this.#query, count: session.search && session.bar.count };
    this.#host.show(findBar(session.bar));
  }

  #showCount(session: Session): void {
    if (!session.search) return;
    const { ordinal, total, isRunning, hasCounted } = session.search;
    const isGrowing = isRunning && (!hasCounted || this.#tree.host.clock.now() - session.countedAt > RECOUNT_MS);
    // A quick recount is shown, and announced, only once it is done.
    if (isRunning && !isGrowing && !session.search.current) return;
    this.#setBar(session, { count: { ordinal, total, isGrowing } });
  }

  #setBar(session: Session, changes: Partial<FindBarProps>): void {
    const bar = { ...session.bar, ...changes };
    if (!equal(bar, session.bar)) this.#host.show(findBar((session.bar = bar)));
  }

  /** Tells these nodes what to highlight, and the others that were told before to stop. */
  #light(session: Session, nodes: readonly Node[]): void {
    const { query, current } = session.search ?? {};
    const wanted = new Set(nodes);
    for (const node of [...session.lit.filter((each) => !wanted.has(each)), ...nodes]) {
      const match = current?.node === node ? current.match : undefined;
      const found = query && wanted.has(node) ? { query, current: match } : undefined;
      if (!node.mounted || equal(found, node.context.found, 1)) continue;
      node.context.found = found;
      node.mark(Pass.build);
    }
    session.lit = nodes;
  }

  #reveal(session: Session): void {
    // Of several moves in one frame, only the last is seen.
    if (session.isRevealing) return;
    session.isRevealing = true;
    this.#later(() => {
      session.isRevealing = false;
      const { node, findable, match } = session.search?.current ?? {};
      if (node && match) findable?.reveal?.(match, node.context);
    });
    this.#later(() => {
      const { node, findable, match } = session.search?.current ?? {};
      const bar = this.#barNode(FIND_BAR);
      if (!node || !findable || !match || !bar) return;
      const own = findable.rectOf(match);
      const rect = node.isMirrored ? mirror(own, node.bounds.width) : own;
      reveal(node, { ...rect, y: rect.y - REVEAL_MARGIN, height: rect.height + 2 * REVEAL_MARGIN });
      reveal(node, rect);
      const { x, y } = offsetInWindow(node);
      if (overlaps(translate(rect, x, y), inflate(rectInWindow(bar), 4)))
        this.#setBar(session, { isAtBottom: !session.bar.isAtBottom });
    });
  }

  /** Moves the bar off a control that has just got the focus. */
  #uncoverFocus(session: Session): void {
    const { node } = this.#tree.focus;
    if (node === session.focused) return;
    session.focused = node;
    const bar = this.#barNode(FIND_BAR);
    if (!node || !bar || this.#hasFocus()) return;
    const { x, y, width, height } = rectInWindow(node);
    if (contains(rectInWindow(bar), { x: x + width / 2, y: y + height / 2 }))
      this.#setBar(session, { isAtBottom: !session.bar.isAtBottom });
  }

  #giveFocusBack({ search, opener }: Session): void {
    const { focus, pointer } = this.#tree;
    const { node, findable, match } = search?.current ?? {};
    const takesMatch = findable?.select !== undefined && node?.behavior.focusable === true;
    const target = takesMatch ? node : opener;
    if (target && focus.canReach(target)) focus.set(target);
    if (this.#hasFocus()) focus.handBack(opener);
    this.#closedAt = takesMatch && match ? { node, position: match } : undefined;
    if (!node || !match) return;
    if (takesMatch) this.#tree.guard(() => findable.select?.(match, node.context), undefined);
    else if (!focus.node?.behavior.takesText) pointer.selection.select(node, match);
  }

  #hasFocus(): boolean {
    return this.#tree.focus.holder?.path().some(({ slot }) => slot === FIND_BAR) ?? false;
  }

  #barNode(id: string): Node | undefined {
    const bar = this.#tree.overlays.findLast(({ slot }) => slot === FIND_BAR);
    return bar && bar.walk().find((node) => node.id === id);
  }

  #later(step: () => void): void {
    this.#steps.push(step);
    this.#tree.host.changed();
  }
}

/** The system takes the presses on a frameless window's title bar, so the bar goes below it. */
function titleBarHeight({ root, metrics }: Tree): number {
  const regions = root
    .walk()
    .filter((node) => node.published?.semantics?.dragRegion)
    .map(rectInWindow);
  return Math.max(0, ...regions.map(({ y, height }) => y + height).filter((bottom) => bottom < metrics.height / 2));
}
