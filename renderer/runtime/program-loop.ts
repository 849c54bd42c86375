import type { Effect } from './effect.ts';
import type { Environment } from './environment.ts';
import type { AnyProgram, Step } from './program.ts';
import type { Subscriptions } from './subscription.ts';

export interface ProgramLoopHost {
  readonly env: Environment;
  readonly subscriptions: Subscriptions;
  run(this: void, effect: Effect<unknown>): void;
  changed(this: void): void;
  fail(this: void, error: unknown): void;
}

/** More messages than this, each sent by the one before, mean a loop that will never end. */
const MAX_MESSAGES_IN_A_ROW = 100_000;

/** Owns a program's model, and drains its messages in order. */
export class ProgramLoop {
  #program: AnyProgram;
  readonly #host: ProgramLoopHost;
  readonly #queue: (() => Step<unknown, unknown>)[] = [];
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

  #enqueue(step: () => Step<unknown, unknown>): void {
    if (this.#queue.push(step) > 1) return;
    for (const [index, next] of this.#queue.entries()) {
      if (index === MAX_MESSAGES_IN_A_ROW) {
        this.#host.fail(new Error(`update sent itself ${MAX_MESSAGES_IN_A_ROW} messages in a row, and was stopped.`));
        break;
      }
      this.#apply(next);
    }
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
        subscriptions.sync(wanted);
      }
      effects.forEach(run);
    } catch (error) {
      fail(error);
    }
  }
}
