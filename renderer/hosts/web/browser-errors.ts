import { Cancelled, type ErrorCode, ServiceError } from '../../../shared/errors.ts';

const CODES: Readonly<Record<string, ErrorCode>> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'not-found',
  NotReadableError: 'changed',
  TypeMismatchError: 'not-a-file',
  NoModificationAllowedError: 'read-only',
  QuotaExceededError: 'disk-full',
};

/** Runs a browser's API, and gives its refusal the contract's code. `subject` starts the sentence that says so. */
export async function inBrowser<Value>(subject: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new ServiceError(CODES[error.name] ?? 'failed', `${subject} ${error.message}`);
  }
}

/** The same for a picker, which the user may dismiss. */
export function picking<Value>(work: () => Promise<Value>): Promise<Value> {
  return inBrowser('The browser did not show its picker.', () =>
    work().catch((error: unknown) => {
      throw error instanceof DOMException && error.name === 'AbortError' ? new Cancelled() : error;
    }),
  );
}

/** Gives a function that runs each piece of work after the last has ended, because a browser keeps no order. */
export function inTurn(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const next = last.then(work);
    last = next.catch(() => {});
    return next;
  };
}
