import type { CloseQuestion } from '../../shared/protocol.ts';
import type { AppRuntime } from './app-runtime.ts';
import type { AnyProgram } from './program.ts';

/** Answers the host's question whether the window may close, by asking the program. */
export class CloseGuard {
  readonly #program: AnyProgram;
  readonly #runtime: AppRuntime;
  readonly #waiting: ((agrees: boolean) => void)[] = [];
  #hasWorkedSinceAgreeing = false;
  /** A program that throws when it is asked would otherwise make its window impossible to close. */
  #failedToAsk = false;

  constructor(program: AnyProgram, runtime: AppRuntime) {
    this.#program = program;
    this.#runtime = runtime;
  }

  get isHolding(): boolean {
    return this.#waiting.length > 0;
  }

  /** The user is about to do something in the window. */
  noteWork(): void {
    this.#hasWorkedSinceAgreeing = true;
  }

  /** `onHold` is called if the answer has to wait for the user. */
  ask({ hasAgreed }: CloseQuestion, onHold: () => void): Promise<boolean> {
    if (hasAgreed && !this.#hasWorkedSinceAgreeing) return Promise.resolve(true);
    const answer = new Promise<boolean>((resolve) => this.#waiting.push(resolve));
    const runtime = this.#runtime;
    const { faultCount } = runtime;
    const message = this.#failedToAsk ? undefined : runtime.withModel((model) => this.#program.holdClose?.(model));
    if (message !== undefined) runtime.send(message);
    runtime.settle();
    this.#failedToAsk = runtime.faultCount > faultCount;
    if (this.#failedToAsk || message === undefined) this.answer(!this.#failedToAsk);
    else if (this.isHolding) onHold();
    return answer;
  }

  answer(agrees: boolean): void {
    if (agrees && this.isHolding) this.#hasWorkedSinceAgreeing = false;
    for (const resolve of this.#waiting.splice(0)) resolve(agrees);
  }
}
