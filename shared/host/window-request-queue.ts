import { attempt } from '../errors.ts';
import { validate } from '../validate.ts';
import {
  type WindowCompletion,
  type WindowId,
  type WindowOutcome,
  type WindowRequest,
  windowRequest,
} from '../windows.ts';

/** Carries out a request from a window, or from main if there is no sender. It throws to reject the request. */
type Apply = (request: WindowRequest, sender: WindowId | undefined) => WindowOutcome | Promise<WindowOutcome>;

/** Applies window requests one at a time. Each gets an id and exactly one completion, in the order of submission. */
export class WindowRequestQueue {
  readonly #apply: Apply;
  readonly #completed: (completion: WindowCompletion) => void;
  #tail: Promise<unknown> = Promise.resolve();
  #nextId = 1;

  constructor(apply: Apply, completed: (completion: WindowCompletion) => void) {
    this.#apply = apply;
    this.#completed = completed;
  }

  submit(request: WindowRequest, sender?: WindowId): Promise<WindowCompletion> {
    const head = { request: this.#nextId++, action: request.type };
    const completing = this.#tail.then(async (): Promise<WindowCompletion> => {
      const result = await attempt(() =>
        this.#apply(validate(windowRequest, request, 'invalid', 'The request'), sender),
      );
      const reason = result.status === 'failure' ? result.error : { code: 'failed' as const, message: 'Cancelled.' };
      const completion = {
        ...head,
        ...(result.status === 'success' ? result.value : { status: 'rejected' as const, reason }),
      };
      this.#completed(completion);
      return completion;
    });
    this.#tail = completing;
    return completing;
  }

  /** Calls back at a moment when no request is waiting or under way. */
  whenDrained(callback: () => void): void {
    const tail = this.#tail;
    void tail.then(() => (tail === this.#tail ? callback() : this.whenDrained(callback)));
  }
}
