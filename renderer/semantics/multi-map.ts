/** The keys that stand under each name, in the order in which they came. */
export class MultiMap {
  readonly #lists = new Map<string, readonly string[]>();

  get size(): number {
    return this.#lists.size;
  }

  get(name: string | undefined): readonly string[] {
    return (name === undefined ? undefined : this.#lists.get(name)) ?? NONE;
  }

  add(name: string, key: string): void {
    const list = this.#lists.get(name);
    this.#lists.set(name, list ? [...list, key] : [key]);
  }

  delete(name: string, key: string): void {
    const rest = this.get(name).filter((other) => other !== key);
    if (rest.length > 0) this.#lists.set(name, rest);
    else this.#lists.delete(name);
  }
}

const NONE: readonly string[] = [];
