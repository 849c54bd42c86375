import { attempt } from '../errors.ts';
import type { WindowCompletion, WindowOutcome, WindowRequest } from '../windows.ts';

/** Applies window requests one at a time. Each gets an id and exactly one completion, in the order of submission. */
export class WindowRequestQueue {
  readonly #apply: (request: WindowRequest) => WindowOutcome;
  #tail: Promise<unknown> = Promise.resolve();
  #nextId = 1;

  /** `apply` throws to reject a request. */
  constructor(apply: (request: WindowRequest) => WindowOutcome) {
    this.#apply = apply;
  }

  submit(request: WindowRequest): Promise<WindowCompletion> {
    const id = this.#nextId++;
    const completion = this.#tail.then(async (): Promise<WindowCompletion> => {
      const result = await attempt(() => this.#apply(request));
      if (result.status === 'success') return { request: id, ...result.value };
      const reason = result.status === 'failure' ? result.error : { code: 'failed' as const, message: 'Cancelled.' };
      return { request: id, status: 'rejected', reason };
    });
    this.#tail = completion;
    return completion;
  }
}
