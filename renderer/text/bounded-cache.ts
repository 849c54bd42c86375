/** Keeps what was used lately, and at most twice `size` values. Unlike a strict LRU, a hit usually costs one lookup. */
export class BoundedCache<Value> {
  readonly #size: number;
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  constructor(size: number) {
    this.#size = size;
  }

  get(key: string): Value | undefined {
    const young = this.#young.get(key);
    if (young !== undefined) return young;
    const old = this.#old.get(key);
    return old === undefined ? undefined : this.set(key, old);
  }

  set(key: string, value: Value): Value {
    if (this.#young.size >= this.#size) [this.#old, this.#young] = [this.#young, new Map<string, Value>()];
    this.#young.set(key, value);
    return value;
  }
}
