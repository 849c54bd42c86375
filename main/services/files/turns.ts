/** Runs the work for each key one piece at a time. */
export class Turns<Key> {
  readonly #last = new Map<Key, Promise<unknown>>();

  take<Value>(key: Key, work: () => Promise<Value>): Promise<Value> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key);
    };
    const done: Promise<void> = result.then(release, release);
    this.#last.set(key, done);
    return result;
  }
}
