import type { Failure, ServiceResult } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Envelope, NO_CALL } from '../protocol.ts';
import { type Allowance, TOO_FAST } from './allowance.ts';

const MAX_METHOD_LENGTH = 256;

const MALFORMED: Failure = { code: 'invalid', message: 'The message is not in the form that the host takes.' };
const OVERLOADED: Failure = { code: 'overloaded', message: TOO_FAST };
const TOO_LONG: Failure = {
  code: 'too-large',
  message: `A message may have at most ${LIMITS.entriesPerMessage} entries.`,
};

/**
 * Picks what is well-formed and paid for out of a page's message, and refuses the rest. It checks by hand, because a
 * schema would copy each entry, and this runs for every call.
 */
export function acceptFromPage(
  batch: unknown,
  allowance: Allowance,
  refuse: (id: number, error: Failure) => void,
): Envelope[] {
  if (!Array.isArray(batch) || batch.length > LIMITS.entriesPerMessage) {
    refuse(NO_CALL, Array.isArray(batch) ? TOO_LONG : MALFORMED);
    return [];
  }
  allowance.refill();
  const accepted: Envelope[] = [];
  let hasStray = false;
  for (const entry of batch as unknown[]) {
    const { kind, id, method, result } = (entry ?? {}) as Partial<Record<string, unknown>>;
    if (typeof id !== 'number' || !Number.isSafeInteger(id)) hasStray = true;
    else if (kind === 'call') {
      if (typeof method !== 'string' || method.length > MAX_METHOD_LENGTH) refuse(id, MALFORMED);
      else if (allowance.spendEntry()) accepted.push(entry as Envelope);
      else refuse(id, OVERLOADED);
    }
    // These cost no credit, so that a window that has run out can still stop its calls and answer a close.
    else if (kind === 'cancel' || kind === 'progress') accepted.push({ kind, id });
    else if (kind === 'result') accepted.push({ kind, id, result: answerOfPage(result) });
    else refuse(id, MALFORMED);
  }
  if (hasStray) refuse(NO_CALL, MALFORMED);
  return accepted;
}

/** The host asks a page only questions of yes or no. */
function answerOfPage(result: unknown): ServiceResult<boolean> {
  const { status, value } = (result ?? {}) as Partial<Record<string, unknown>>;
  return status === 'success' && typeof value === 'boolean' ? { status, value } : { status: 'cancelled' };
}
