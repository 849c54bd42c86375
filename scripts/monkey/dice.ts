import { createHash } from 'node:crypto';

/** Random choices that follow from a name alone. */
export class Dice {
  readonly #name: string;
  #throws = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** A whole number, with both limits included. */
  between(min: number, max: number): number {
    const bits = createHash('sha256')
      .update(`${this.#name}/${this.#throws++}`)
      .digest()
      .readUInt32BE();
    return min + (bits % (max - min + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  /** One of a list that is not empty. */
  of<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  weighted<Item>(items: readonly (readonly [weight: number, item: Item])[]): Item {
    return this.of(items.flatMap(([weight, item]) => Array.from({ length: weight }, () => item)));
  }
}
