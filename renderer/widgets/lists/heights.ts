import type { ItemKey } from '../behavior/selection.ts';
import { countWhile } from '../behavior/virtual-rows.ts';
import type { Spot } from './locate.ts';

interface Measured extends Spot {
  readonly height: number;
}

/** Past this many heights, the half furthest from the viewport are forgotten. */
const MAX_MEASURED = 4096;

/** The heights of a list's items: those that have been laid out, and one estimate for the rest. It holds nothing per item. */
export class Heights {
  estimate = 32;
  #measured = new Map<number, Measured>();
  /** The measured indexes in order, and the total height of the first n of them. */
  #sums: { readonly indexes: readonly number[]; readonly totals: readonly number[] } | undefined;

  has(index: number): boolean {
    return this.#measured.has(index);
  }

  heightOf(index: number): number {
    return this.#measured.get(index)?.height ?? this.estimate;
  }

  set(spot: Spot, height: number): void {
    if (this.#measured.get(spot.index)?.height === height) return;
    this.#measured.set(spot.index, { key: spot.key, index: spot.index, height });
    this.#sums = undefined;
  }

  /** Follows a change of the items. A height whose item `indexOf` does not find is forgotten. */
  move(indexOf: (key: ItemKey, index: number) => number | undefined): void {
    const before = this.#measured;
    this.#measured = new Map();
    this.#sums = undefined;
    for (const { key, index, height } of before.values()) {
      const now = indexOf(key, index);
      if (now !== undefined) this.set({ key, index: now }, height);
    }
  }

  trim(around: number): void {
    if (this.#measured.size > MAX_MEASURED)
      this.move((_, index) => (Math.abs(index - around) < MAX_MEASURED / 4 ? index : undefined));
  }

  /** The total height of the items before one. */
  topOf(index: number): number {
    const { indexes, totals } = (this.#sums ??= this.#sum());
    const known = countWhile(indexes.length, (at) => (indexes[at] ?? Infinity) < index);
    return (totals[known] ?? 0) + (index - known) * this.estimate;
  }

  /** The item at an offset, or the nearest of `count`. */
  indexAt(y: number, count: number): number {
    return Math.max(0, countWhile(count, (index) => this.topOf(index) <= y) - 1);
  }

  #sum(): { indexes: number[]; totals: number[] } {
    const indexes = [...this.#measured.keys()].sort((a, b) => a - b);
    let total = 0;
    return { indexes, totals: [0, ...indexes.map((index) => (total += this.heightOf(index)))] };
  }
}
