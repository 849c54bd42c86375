import * as z from 'zod/mini';
import { en } from 'zod/locales';
import { type ErrorCode, ServiceError } from './errors.ts';

/** Any zod schema, classic or mini. */
export type Schema<Value = unknown> = z.core.$ZodType<Value>;

/** Listing the faults of a million wrong items would take seconds, so parsing stops at the first of the wrong type. */
const EARLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Parses a value that came from outside, or throws a ServiceError that says what is wrong with `subject`. */
export function validate<Value>(schema: Schema<Value>, value: unknown, code: ErrorCode, subject: string): Value {
  const parsed = z.safeParse(schema, value, EARLY);
  if (parsed.success) return parsed.data;
  // zod/mini has no messages of its own. Asking for them only on failure keeps the common case fast.
  const issues = (z.safeParse(schema, value, { ...EARLY, error: en().localeError }).error ?? parsed.error).issues
    .slice(0, 5)
    .map((issue) => ({ path: issue.path.map(String).join('.'), message: issue.message }));
  const causes = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new ServiceError(code, `${subject} is not valid. ${causes.join('; ')}`, issues);
}
