import { Cancelled } from '../../shared/errors.ts';
import { nextTurn } from '../runtime/next-turn.ts';
import type { TaskScope } from '../runtime/service-task.ts';
import type { Node } from '../view/node.ts';
import { comparePositions, type Findable, type FindPosition, type Match } from './findable.ts';
import type { FindQuery } from './query.ts';
import { type SearchScope, Tally } from './tally.ts';

/** A place in a window's text. */
export interface Place {
  readonly node: Node;
  readonly position: FindPosition;
}

/** `here` takes the first match that is not before the place. `follow` does too, but scrolls nothing. */
export type Move = 'next' | 'previous' | 'here' | 'follow';

interface SearchHost {
  /** Runs work in the background, in place of any earlier work. */
  run(this: void, work: (scope: TaskScope) => Promise<void>): void;
  /** The count or the current match has changed. */
  changed(this: void): void;
  /** The user has gone to the current match. */
  moved(this: void): void;
}

/** The matches of one block. Only that of the current match is kept. */
interface Block {
  readonly tally: Tally;
  readonly block: number;
  readonly version: number;
  readonly matches: readonly Match[];
}

const TIME_SLICE_MS = 6;

/** One query's search of a window. It counts in the background, and finds its way to matches that are not yet counted. */
export class Search {
  readonly query: FindQuery;
  readonly #host: SearchHost;
  /** Outlasts a modal, so that data that cannot be read does not bring the error panel back. */
  readonly #known = new WeakMap<Node, Tally>();
  /** In reading order. */
  #tallies: readonly Tally[] = [];
  readonly #moves: Move[];
  #current: (Block & { readonly match: Match }) | undefined;
  #isStale = true;
  /** Where the next move starts. */
  place: Place | undefined;
  isRunning = false;
  /** Everything has been counted at least once. */
  hasCounted = false;

  constructor(query: FindQuery, place: Place | undefined, first: Move, host: SearchHost) {
    this.query = query;
    this.place = place;
    this.#moves = [first];
    this.#host = host;
  }

  /** After a change to the data, it stands until its place has been searched again. */
  get current(): { readonly node: Node; readonly findable: Findable<unknown>; readonly match: Match } | undefined {
    const { tally, match } = this.#current ?? {};
    return tally && match && { node: tally.node, findable: tally.findable, match };
  }

  get total(): number {
    return this.#tallies.reduce((sum, tally) => sum + tally.sum(), 0);
  }

  /** Which match is the current one, from 1, or 0 if none is. */
  get ordinal(): number {
    if (!this.#current) return 0;
    const { tally, block, matches, match } = this.#current;
    const before = this.#tallies.slice(0, this.#tallies.indexOf(tally)).reduce((sum, each) => sum + each.sum(), 0);
    return Math.min(this.total, before + tally.sum(block) + matches.indexOf(match) + 1);
  }

  /** Takes what the window's widgets offer now, in reading order. */
  follow(offers: ReadonlyMap<Node, Findable<unknown>>): void {
    const before = this.#tallies;
    let hasChanged = offers.size !== before.length;
    this.#tallies = Array.from(offers, ([node, findable], index) => {
      const tally = this.#known.get(node) ?? new Tally(node, findable, this.query);
      this.#known.set(node, tally);
      if (tally.update(findable) || tally !== before[index]) hasChanged = true;
      return tally;
    });
    if (this.place && !offers.has(this.place.node)) {
      const gone = before.findIndex(({ node }) => node === this.place?.node);
      const next = before.slice(gone + 1).find(({ node }) => offers.has(node));
      this.place = next && { node: next.node, position: { index: 0 } };
    }
    if (this.#current && !offers.has(this.#current.tally.node)) this.#current = undefined;
    if (!hasChanged && this.#moves.length === 0) return;
    this.#isStale ||= hasChanged;
    this.#start();
  }

  move(move: Move): void {
    this.#moves.push(move);
    this.#start();
  }

  #start(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.#host.run(async (scope) => {
      // This may be the middle of a pass.
      await Promise.resolve();
      await this.#work(this.#slice(scope));
    });
  }

  async #work(scope: SearchScope): Promise<void> {
    // A round goes on while the data changes under it. If it began again, a live table would never be counted.
    do {
      this.#isStale = false;
      await this.#makeMoves(scope);
      for (const tally of this.#tallies) {
        for (let block = 0; block < tally.blockCount; block++) {
          if (tally.isCounted(block)) continue;
          await tally.count(block, scope);
          if (this.#moves.length > 0 || this.#current) await this.#makeMoves(scope);
        }
      }
      this.hasCounted = true;
    } while (this.#isStale || this.#moves.length > 0);
    this.isRunning = false;
    if (!scope.signal.aborted) this.#host.changed();
  }

  async #makeMoves(scope: SearchScope): Promise<void> {
    const isCurrent = this.#current && this.#current.version === this.#current.tally.version;
    if (this.#moves.length === 0 && !isCurrent) this.#moves.push('follow');
    for (let move = this.#moves.shift(); move; move = this.#moves.shift()) {
      const found = await this.#seek(move, scope);
      if (scope.signal.aborted) throw new Cancelled();
      this.#current = found;
      if (found) this.place = { node: found.tally.node, position: found.match };
      if (found && move !== 'follow') this.#host.moved();
    }
  }

  async #seek(move: Move, scope: SearchScope): Promise<(Block & { readonly match: Match }) | undefined> {
    const isBack = move === 'previous';
    const position = this.place?.position ?? { index: 0 };
    const isAhead = (match: Match): boolean => {
      const order = comparePositions(match, position);
      return isBack ? order < 0 : order > 0 || (order === 0 && move !== 'next');
    };
    for (const [tally, block, holdsPlace] of this.#blocksFrom(position, isBack ? -1 : 1)) {
      if ((await tally.count(block, scope)) === 0) continue;
      const { version } = tally;
      const last = this.#current;
      const isKept = last?.tally === tally && last.block === block && last.version === version;
      const matches = isKept ? last.matches : await tally.search(block, scope);
      const candidates = holdsPlace ? matches.filter(isAhead) : matches;
      const match = candidates.at(isBack ? -1 : 0);
      if (match && this.#tallies.includes(tally)) return { tally, block, version, matches, match };
    }
    return undefined;
  }

  /** Every block once round, from the one that holds the place and back to it. */
  *#blocksFrom({ index }: FindPosition, step: -1 | 1): Generator<[Tally, block: number, holdsPlace: boolean]> {
    const tallies = this.#tallies;
    const first = Math.max(
      0,
      tallies.findIndex(({ node }) => node === this.place?.node),
    );
    for (let turn = 0; turn <= tallies.length; turn++) {
      const tally = tallies.at((first + turn * step) % tallies.length);
      if (!tally) return;
      const last = tally.blockCount - 1;
      const start = turn === 0 ? Math.min(last, tally.blockOf(index)) : step > 0 ? 0 : last;
      for (let block = start; block >= 0 && block <= last; block += step)
        yield [tally, block, turn === 0 && block === start];
    }
  }

  #slice(scope: TaskScope): SearchScope {
    let sliceStart = performance.now();
    return {
      signal: scope.signal,
      run: scope.run,
      wait: async (answer) => {
        if (answer instanceof Promise) this.#host.changed();
        const value = await answer;
        if (performance.now() - sliceStart > TIME_SLICE_MS && !scope.signal.aborted) {
          this.#host.changed();
          await nextTurn();
          sliceStart = performance.now();
        }
        if (scope.signal.aborted) throw new Cancelled();
        return value;
      },
    };
  }
}
