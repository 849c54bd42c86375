import type { CloseQuestion } from '../../shared/protocol.ts';
import type { AppRuntime } from './app-runtime.ts';

/** Answers the host's question whether the window may close, by asking the program. */
export class CloseGuard {
  readonly #runtime: AppRuntime;
  readonly #waiting: ((agrees: boolean) => void)[] = [];
  /** How much work the user had done on agreeing to the last close. Any more, and they must be asked again. */
  #agreedAt: number | undefined;
  /** A program that throws when it is asked keeps its window open once. Any more would make it impossible to close. */
  #failedToAsk = false;
  #ifCalledOff: unknown;

  constructor(runtime: AppRuntime) {
    this.#runtime = runtime;
  }

  get isHolding(): boolean {
    return this.#waiting.length > 0;
  }

  /** `onHold` is called if the answer has to wait for the user. */
  ask({ hasAgreed }: CloseQuestion, onHold: () => void): Promise<boolean> {
    if (hasAgreed && this.#agreedAt === this.#runtime.workCount) return Promise.resolve(true);
    const answer = new Promise<boolean>((resolve) => this.#waiting.push(resolve));
    const runtime = this.#runtime;
    const { faultCount } = runtime;
    const failedBefore = this.#failedToAsk;
    const message = runtime.heldClose();
    if (message !== undefined) runtime.send(message);
    runtime.settle();
    this.#failedToAsk = runtime.faultCount > faultCount;
    if (this.#failedToAsk) this.answer(failedBefore);
    else if (message === undefined) {
      this.answer(true);
      // Nobody was asked, and a task or a store may yet bring work that is worth asking about.
      this.#agreedAt = undefined;
    } else if (this.isHolding) onHold();
    return answer;
  }

  answer(agrees: boolean, ifCalledOff?: unknown): void {
    if (this.isHolding) {
      this.#ifCalledOff = ifCalledOff ?? this.#ifCalledOff;
      this.#agreedAt = agrees ? this.#runtime.workCount : undefined;
    }
    for (const resolve of this.#waiting.splice(0)) resolve(agrees);
    if (!agrees) this.callOff();
  }

  /** Tells a program that has agreed to a close that it stays open. */
  callOff(): void {
    const message = this.#ifCalledOff;
    this.#ifCalledOff = undefined;
    if (message !== undefined) this.#runtime.send(message);
  }
}
