import { equal } from '../../shared/equal.ts';
import type { TaskScope } from '../runtime/service-task.ts';
import type { Node } from '../view/node.ts';
import type { Findable, Match } from './findable.ts';
import type { FindQuery } from './query.ts';

/** What the search gives the work that it runs. */
export interface SearchScope extends TaskScope {
  /** Awaits a widget's answer, and lets input in if the search has run for a while. It throws once cancelled. */
  wait<Value>(answer: Value | Promise<Value>): Promise<Value>;
}

const DEFAULT_STEP = 500;

/** How many matches one widget has, block by block. It keeps no matches, so it is small however many there are. */
export class Tally {
  readonly node: Node;
  readonly #query: FindQuery;
  findable: Findable<unknown>;
  /** Counts the changes to the data. */
  version = 0;
  /** A count from an earlier version stands until the block has been searched again. */
  #blocks: ({ readonly count: number; readonly version: number } | undefined)[] = [];
  /** Its data could not be read, and is left alone until the query changes. */
  #hasFailed = false;

  constructor(node: Node, findable: Findable<unknown>, query: FindQuery) {
    this.node = node;
    this.findable = findable;
    this.#query = query;
  }

  get blockCount(): number {
    return this.#hasFailed ? 0 : Math.ceil(this.findable.length / this.#step);
  }

  get #step(): number {
    return Math.max(1, Math.floor(this.findable.step ?? DEFAULT_STEP));
  }

  blockOf(index: number): number {
    return Math.floor(index / this.#step);
  }

  /** Takes what the widget offers now, and says whether its data has changed. */
  update(findable: Findable<unknown>): boolean {
    const { length, step, inputs } = this.findable;
    this.findable = findable;
    if (length === findable.length && step === findable.step && equal(inputs, findable.inputs, 1)) return false;
    this.version++;
    return true;
  }

  /** The matches that are known of before a block, by default in all. */
  sum(end = this.blockCount): number {
    let sum = 0;
    for (let block = 0; block < Math.min(end, this.blockCount); block++) sum += this.#blocks[block]?.count ?? 0;
    return sum;
  }

  isCounted(block: number): boolean {
    return block >= this.blockCount || this.#blocks[block]?.version === this.version;
  }

  async count(block: number, scope: SearchScope): Promise<number> {
    const { findable, version } = this;
    if (this.isCounted(block)) return block < this.blockCount ? (this.#blocks[block]?.count ?? 0) : 0;
    if (!findable.count) return (await this.search(block, scope)).length;
    const count = await this.#ask(block, scope, (...range) => findable.count?.(this.#query, ...range, scope) ?? 0, 0);
    this.#blocks[block] = { count, version };
    return count;
  }

  async search(block: number, scope: SearchScope): Promise<readonly Match[]> {
    const { findable, version } = this;
    const matches = await this.#ask(block, scope, (...range) => findable.search(this.#query, ...range, scope), []);
    this.#blocks[block] = { count: matches.length, version };
    return matches;
  }

  async #ask<Value>(
    block: number,
    scope: SearchScope,
    ask: (start: number, end: number) => Value | Promise<Value>,
    fallback: Value,
  ): Promise<Value> {
    if (block >= this.blockCount || !this.node.mounted) return fallback;
    const start = block * this.#step;
    try {
      return await scope.wait(ask(start, Math.min(this.findable.length, start + this.#step)));
    } catch (error) {
      if (scope.signal.aborted) throw error;
      this.#hasFailed = true;
      this.node.tree.host.fail(error);
      return fallback;
    }
  }
}
