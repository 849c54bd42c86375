import * as z from 'zod/mini';
import type { Schema } from '../validate.ts';

/** One row of the service table. */
export interface Method<Input, Output> {
  readonly input: Schema<Input>;
  /** Only a type: pages trust main, so answers are not validated. */
  readonly output?: Output;
}

/** Declares a method: `answers<Output>()(inputSchema)`. */
export function answers<Output>(): <Input>(input: Schema<Input>) => Method<Input, Output> {
  return (input) => ({ input });
}

export const nothing = z.undefined();
// Marked, here and in other modules that pages import, so that a page which validates nothing holds no schemas.
export const line = /* @__PURE__ */ z.string().check(z.maxLength(1024));

export function few<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return z.array(item).check(z.maxLength(64));
}
