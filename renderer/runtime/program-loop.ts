import { LIMITS } from '../../shared/limits.ts';
import type { Effect } from './effect.ts';
import type { Environment } from './environment.ts';
import { nextTurn } from './next-turn.ts';
import type { AnyProgram, Step } from './program.ts';
import type { Subscriptions } from './subscription.ts';

interface ProgramLoopHost {
  readonly env: Environment;
  readonly subscriptions: Subscriptions;
  run(this: void, effect: Effect<unknown>): void;
  changed(this: void): void;
  fail(this: void, error: unknown): void;
}

/** A count below this is left to run on into later turns, so that ordinary work never has to watch for their end. */
const WATCHED_EFFECTS = 1000;

/** Owns a program's model, and drains its messages in order. */
export class ProgramLoop {
  #program: AnyProgram;
  readonly #host: ProgramLoopHost;
  readonly #queue: (() => Step<unknown, unknown>)[] = [];
  /** How many effects and subscriptions have started since the event loop was last seen to turn. */
  #inARow = 0;
  /** Absent until `init` has succeeded. */
  current: { readonly model: unknown } | undefined;

  constructor(program: AnyProgram, host: ProgramLoopHost) {
    this.#program = program;
    this.#host = host;
  }

  start(payload: unknown): void {
    this.#enqueue(() => this.#program.init(payload, this.#host.env));
  }

  send(message: unknown): void {
    if (this.current) this.#enqueue(() => this.#program.update(this.current?.model, message, this.#host.env));
  }

  /** Goes on with other code and the same model. A subscription starts again only if its own code differs. */
  replaceProgram(program: AnyProgram): void {
    const { subscriptions } = this.#host;
    this.#program = program;
    const wanted = (this.current && program.subscriptions?.(this.current.model)) ?? [];
    subscriptions.sync(wanted.filter((each) => subscriptions.runsCodeOf(each)));
    subscriptions.sync(wanted);
  }

  /** Goes back to an earlier model, because the present one cannot be shown. */
  restore(earlier: { readonly model: unknown } | undefined): void {
    if (earlier) this.#enqueue(() => [earlier.model]);
  }

  stop(): void {
    this.current = undefined;
    this.#host.subscriptions.sync([]);
  }

  get #isOverLimit(): boolean {
    return this.#inARow > LIMITS.effectsInARow;
  }

  #enqueue(step: () => Step<unknown, unknown>): void {
    if (this.#queue.push(step) > 1) return;
    for (const next of this.#queue) this.#apply(next);
    this.#queue.length = 0;
  }

  #apply(step: () => Step<unknown, unknown>): void {
    const { subscriptions, run, changed, fail } = this.#host;
    try {
      const result = step();
      // `casement dev` checks no types.
      if (!Array.isArray(result)) throw new TypeError('init and update must return an array: [model, ...effects].');
      const [model, ...effects] = result;
      if (!this.current || !Object.is(model, this.current.model)) {
        const wanted = this.#program.subscriptions?.(model) ?? [];
        this.current = { model };
        changed();
        if (!this.#isOverLimit) this.#count(subscriptions.sync(wanted));
      }
      this.#count(sizeOf(effects));
      if (!this.#isOverLimit) effects.forEach(run);
    } catch (error) {
      fail(error);
    }
  }

  /**
   * A loop goes on only through effects or new subscriptions, and may pass through promises. Past the limit, messages
   * still reach `update`, but none leads to another until the event loop has turned.
   */
  #count(started: number): void {
    const before = this.#inARow;
    this.#inARow += started;
    if (before < WATCHED_EFFECTS && this.#inARow >= WATCHED_EFFECTS) void nextTurn().then(() => (this.#inARow = 0));
    if (before > LIMITS.effectsInARow || !this.#isOverLimit) return;
    const limit = LIMITS.effectsInARow.toLocaleString('en');
    this.#host.fail(new Error(`A loop of messages was stopped: update started over ${limit} effects in a row.`));
  }
}

function sizeOf(effects: readonly Effect<unknown>[]): number {
  return effects.reduce((sum, effect) => sum + (effect.type === 'batch' ? sizeOf(effect.effects) : 1), 0);
}
