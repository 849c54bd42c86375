/** Why a service, a window request or a task failed. */
export type ErrorCode =
  | 'invalid'
  | 'unknown-service'
  | 'denied'
  | 'unavailable'
  | 'not-found'
  | 'not-a-file'
  | 'changed'
  | 'too-large'
  | 'read-only'
  | 'disk-full'
  | 'overloaded'
  | 'timeout'
  | 'unknown-scene'
  | 'bad-payload'
  | 'no-resolver'
  | 'no-window'
  | 'held'
  | 'locked'
  | 'not-saved'
  | 'failed';

/** An error as it crosses a process boundary. */
export interface Failure {
  readonly code: ErrorCode;
  /** A sentence that names the cause. */
  readonly message: string;
  readonly details?: unknown;
}

/** How a ServiceTask ended. A dismissed dialog is `cancelled`. */
export type ServiceResult<Value> =
  | { readonly status: 'success'; readonly value: Value }
  | { readonly status: 'failure'; readonly error: Failure }
  | { readonly status: 'cancelled' };

/** Thrown by a handler or a task to fail with a code. */
export class ServiceError extends Error implements Failure {
  override readonly name = 'ServiceError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: unknown,
  ) {
    super(message);
  }
}

/** Thrown by a handler or a task to end as `cancelled`. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';
}

/** What stands where a secret was. */
export const REDACTED = '[redacted]';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs work to its end, and reports that end as a result. */
export async function attempt<Value>(work: () => Value | PromiseLike<Value>): Promise<ServiceResult<Value>> {
  try {
    return { status: 'success', value: await work() };
  } catch (error) {
    return resultOfThrow(error);
  }
}

/** How work that threw this has ended. */
export function resultOfThrow(error: unknown): ServiceResult<never> {
  if (error instanceof Cancelled) return { status: 'cancelled' };
  const { code, details } = error instanceof ServiceError ? error : { code: 'failed' as const, details: undefined };
  return { status: 'failure', error: { code, message: messageOf(error), details } };
}

/** The inverse of `attempt`: the value, or a thrown ServiceError or Cancelled. */
export function unwrap<Value>(result: ServiceResult<Value>): Value {
  if (result.status === 'success') return result.value;
  if (result.status === 'cancelled') throw new Cancelled('Cancelled.');
  throw new ServiceError(result.error.code, result.error.message, result.error.details);
}
