import { clamp, isEmpty } from '../../../shared/geometry.ts';
import { offsetShowing } from '../../layout/scrolling.ts';
import type { BuildContext } from '../../view/widget.ts';
import type { ItemKey, KeyedItems } from '../behavior/selection.ts';
import { Heights } from './heights.ts';
import { locate, relocate, type Spot } from './locate.ts';

/** Where in the viewport an item is brought. `nearest` scrolls as little as it can. */
export type ItemAlignment = 'nearest' | 'start' | 'center' | 'end';

/** A request to bring an item into view. Each is carried out once. */
export interface Destination extends Spot {
  readonly align: ItemAlignment;
}

/** The items, and a value that stays identical for as long as they do. */
export interface Source extends KeyedItems<ItemKey> {
  readonly version: unknown;
}

interface Wishes {
  /** Room before the first item and after the last. */
  readonly inset: number;
  readonly stickToEnd: boolean | undefined;
  /** Stays mounted wherever it is. */
  readonly cursor: Spot | undefined;
  readonly destination: Destination | undefined;
}

/** An item, and how far below the top of the viewport it is. */
interface Anchor {
  readonly index: number;
  readonly offset: number;
}

const MIN_ESTIMATE = 8;

/** The key of an item's view among the list's children. */
export const slotOf = (key: ItemKey): string => `item:${key}`;

/** Decides which items are mounted and where, and keeps the same item under the viewport while what is above it changes. */
export class ListWindow {
  /** The mounted items, in order. */
  rows: readonly Spot[] = [];
  readonly #heights = new Heights();
  #source: Source | undefined;
  #inset = 0;
  #viewHeight = 0;
  #hasEstimate = false;
  /** The last destination that was asked for, and its item until that has been reached. */
  #destination: Destination | undefined;
  #goal: Spot | undefined;

  get extent(): number {
    return this.topOf(this.#source?.count ?? 0) + this.#inset;
  }

  topOf(index: number): number {
    return this.#inset + this.#heights.topOf(index);
  }

  heightOf(index: number): number {
    return this.#heights.heightOf(index);
  }

  /** The item at an offset in the content, or the nearest. */
  indexAt(y: number): number {
    return this.#heights.indexAt(y - this.#inset, this.#source?.count ?? 0);
  }

  /** Takes in the last layout and the present items, and gives the offset that the viewport should have. */
  settle(source: Source, wishes: Wishes, cx: BuildContext<unknown>): number | undefined {
    const { cover, viewport, lastChildren } = cx;
    if (isEmpty(cover)) {
      this.rows = [];
      return undefined;
    }
    const { height } = viewport;
    const before = this.#source ?? source;
    const hasChanged = before.version !== source.version || before.count !== source.count;
    const wasAtEnd = !this.#source || viewport.y >= this.extent - Math.max(height, this.#viewHeight) - 1;
    // Whoever jumps to the end means the real end, not the estimated one.
    const isArriving = viewport.y > 0 && !hasChanged && !this.#heights.has(before.count - 1);
    const shown = this.#shown(viewport.y, height);
    let anchor: Anchor | undefined = shown.find(({ index }) => this.#heights.has(index)) ?? shown[0];
    let held = this.rows.filter(({ key }) => lastChildren.get(slotOf(key))?.isInUse);

    this.#measure(lastChildren);
    if (hasChanged) {
      anchor = this.#followItems(before, source, shown);
      held = held.flatMap((spot) => relocate(source, spot, source.count - before.count) ?? []);
    }
    this.#heights.trim(anchor?.index ?? 0);
    this.#source = source;
    this.#inset = wishes.inset;
    this.#viewHeight = height;

    // A list at its top shows what is put first, but a chat that loads its history stays where it is.
    const staysAtTop = viewport.y === 0 && !wishes.stickToEnd;
    const kept = anchor && !staysAtTop ? this.topOf(anchor.index) - anchor.offset : viewport.y;
    const within = (offset: number): number => cx.snap(clamp(offset, 0, Math.max(0, this.extent - height)));
    let y = within(wasAtEnd && (wishes.stickToEnd || isArriving) ? Infinity : kept);
    const { destination } = wishes;
    const goal = relocate(source, destination === this.#destination ? this.#goal : destination);
    this.#destination = destination;
    if (goal && destination) y = within(this.#offsetFor(goal.index, destination.align, y, height));

    const top = cover.y + y - viewport.y;
    const run = this.#run(Math.min(top, y), Math.max(top + cover.height, y + height));
    // Items that are new here have estimated heights, so the way to a destination is checked after their layout.
    this.#goal = run.every(({ key }) => lastChildren.has(slotOf(key))) ? undefined : goal;
    const all = [...run, ...held, ...(wishes.cursor ? [wishes.cursor] : [])];
    this.rows = [...new Map(all.map((spot) => [spot.index, spot])).values()].sort((a, b) => a.index - b.index);
    return y === viewport.y ? undefined : y;
  }

  #run(top: number, bottom: number): Spot[] {
    const source = this.#source;
    if (!source || source.count === 0) return [];
    const first = this.indexAt(top);
    return Array.from({ length: this.indexAt(bottom - 0.01) - first + 1 }, (_, offset) => ({
      key: source.keyAt(first + offset),
      index: first + offset,
    }));
  }

  #shown(y: number, height: number): (Spot & Anchor)[] {
    return this.#run(y, y + height).map((spot) => ({ ...spot, offset: this.topOf(spot.index) - y }));
  }

  #measure(children: BuildContext<unknown>['lastChildren']): void {
    const heights: number[] = [];
    for (const spot of this.rows) {
      const child = children.get(slotOf(spot.key));
      if (!child) continue;
      // Any number of empty items would fit in the viewport.
      this.#heights.set(spot, Math.max(1, child.height));
      heights.push(child.height);
    }
    const median = heights.sort((a, b) => a - b)[heights.length >> 1];
    if (median === undefined) return;
    // An estimate that is far too large would take many layouts to fill the viewport.
    if (!this.#hasEstimate || median < this.#heights.estimate / 3)
      this.#heights.estimate = Math.max(MIN_ESTIMATE, median);
    this.#hasEstimate = true;
  }

  /** Moves the heights to their items' new indexes, and gives the item that is to stay in its place on screen. */
  #followItems(before: Source, source: Source, shown: readonly (Spot & Anchor)[]): Anchor | undefined {
    const growth = source.count - before.count;
    const found = locate(source, shown, growth);
    const left = shown.flatMap(({ key, index: was, offset }) => {
      const index = found.get(key);
      return index === undefined ? [] : [{ index, offset, shift: index - was }];
    });
    // An item that has moved by itself must not take the viewport with it, and nor must a new sort order.
    const anchor =
      left.find(({ shift }) => shift === 0) ??
      left.find(({ index }, at) => left[at + 1]?.index === index + 1) ??
      (growth === 0 ? undefined : left[0]);
    const shifts = [...new Set([0, growth, anchor?.shift ?? 0])];
    const isAt = (key: ItemKey, index: number): boolean =>
      index >= 0 && index < source.count && source.keyAt(index) === key;
    this.#heights.move(
      (key, index) => found.get(key) ?? shifts.map((shift) => index + shift).find((at) => isAt(key, at)),
    );
    return anchor;
  }

  #offsetFor(index: number, align: ItemAlignment, y: number, height: number): number {
    const [top, length] = [this.topOf(index) - this.#inset, this.heightOf(index) + 2 * this.#inset];
    if (align === 'nearest') return offsetShowing(y, height, top, length);
    return top - (height - length) * { start: 0, center: 0.5, end: 1 }[align];
  }
}
