import { equal } from '../../../shared/equal.ts';

/** The last thing that was worked out from each array, so that a rebuild does not go through its items again. */
export class LastResults<Result> {
  readonly #results = new WeakMap<object, { readonly inputs: readonly unknown[]; readonly result: Result }>();

  /** `work` runs unless the array is identical to an earlier one, and all else that it reads is equal to what it was then. */
  get(items: readonly unknown[], inputs: readonly unknown[], work: () => Result): Result {
    const last = this.#results.get(items);
    if (last && equal(inputs, last.inputs)) return last.result;
    const result = work();
    this.#results.set(items, { inputs, result });
    return result;
  }
}
