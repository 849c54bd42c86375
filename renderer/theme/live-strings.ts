import type { Strings } from './strings.ts';

type Say = (...values: readonly unknown[]) => string;

/** Past this many different calls, asking them all again would cost more than a rebuild. */
const MAX_CALLS = 500;

/**
 * An app's strings, kept identical for as long as they say the same. A function that is written inside `theme` is new on
 * every view, so it is judged by its answers to the calls that have been made.
 */
export class LiveStrings {
  #given: Readonly<Record<string, unknown>> = {};
  /** Absent once there were too many. */
  #calls:
    | Map<string, { readonly name: string; readonly values: readonly unknown[]; readonly said: string }>
    | undefined;
  #strings: Partial<Strings> = {};

  /** Strings that say what these do. They are the last ones, unless a text that may be on show has changed. */
  follow(given: Partial<Strings> = {}): Partial<Strings> {
    const before = this.#given;
    this.#given = given;
    if (this.#saysSameAs(before)) return this.#strings;
    this.#calls = new Map();
    const entries = Object.entries(this.#given).map(([name, value]) => [
      name,
      isSay(value) ? this.#relay(name) : value,
    ]);
    return (this.#strings = Object.fromEntries(entries) as Partial<Strings>);
  }

  #saysSameAs(before: Readonly<Record<string, unknown>>): boolean {
    const given = this.#given;
    const changed = Object.keys({ ...before, ...given }).filter((name) => before[name] !== given[name]);
    if (changed.length === 0) return true;
    if (!this.#calls || !changed.every((name) => isSay(before[name]) && isSay(given[name]))) return false;
    return [...this.#calls.values()].every(({ name, values, said }) => this.#say(name, values) === said);
  }

  #relay(name: string): Say {
    return (...values) => {
      const said = this.#say(name, values);
      this.#calls?.set(JSON.stringify([name, values]), { name, values, said });
      if (this.#calls && this.#calls.size > MAX_CALLS) this.#calls = undefined;
      return said;
    };
  }

  #say(name: string, values: readonly unknown[]): string {
    const say = this.#given[name];
    return isSay(say) ? say(...values) : '';
  }
}

function isSay(value: unknown): value is Say {
  return typeof value === 'function';
}
