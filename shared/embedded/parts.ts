import * as z from 'zod/mini';

/** Gives a schema the sentence that the published JSON Schema shows for it. */
export function described<Type extends z.core.$ZodType>(description: string, schema: Type): Type {
  z.globalRegistry.add(schema, { description });
  return schema;
}

/** Changes when a message changes in a way that an embedder has to know of. */
export const WIRE_VERSION = 1;

/** The longest message that an embedder may send, in UTF-16 units of its JSON text. */
export const MAX_MESSAGE_LENGTH = 16 * 1024 * 1024;

export const count = z.int().check(z.nonnegative());
export const nodeKey = z.string().check(z.maxLength(1024));

export const point = z.strictObject({ x: z.number(), y: z.number() });
export const size = z.strictObject({ width: z.number(), height: z.number() });
export const rect = z.strictObject({ ...point.shape, ...size.shape });

export const selection = described(
  'UTF-16 offsets into the whole text. The caret is at `head`.',
  z.strictObject({ anchor: count, head: count }),
);

export const isInOrder = z.refine<{ from: number; to: number }>(({ from, to }) => from <= to, '`from` is after `to`');

export const range = described(
  'UTF-16 offsets into the whole text, with `from <= to`.',
  z.strictObject({ from: count, to: count }).check(isInOrder),
);

export const plainActions = z.enum([
  'activate',
  'submit',
  'select',
  'expand',
  'collapse',
  'dismiss',
  'increment',
  'decrement',
]);
