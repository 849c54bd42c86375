/** The keys that stand under each name, in the order in which they came. */
export class MultiMap {
  readonly #lists = new Map<string, string[]>();

  get size(): number {
    return this.#lists.size;
  }

  /** The list itself, which changes with the map. */
  get(name: string | undefined): readonly string[] {
    return (name === undefined ? undefined : this.#lists.get(name)) ?? NONE;
  }

  add(name: string, key: string): void {
    const list = this.#lists.get(name);
    if (list) list.push(key);
    else this.#lists.set(name, [key]);
  }

  delete(name: string, key: string): void {
    const list = this.#lists.get(name) ?? [];
    const at = list.indexOf(key);
    if (at >= 0) list.splice(at, 1);
    if (list.length === 0) this.#lists.delete(name);
  }
}

const NONE: readonly string[] = [];
