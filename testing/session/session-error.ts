import { redactText } from '../../shared/secrets/redact-text.ts';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import { DriverError } from '../driver/errors.ts';
import { oneLine } from './quote.ts';

/** Why a request failed. */
type SessionErrorCode =
  | DriverError['reason']
  | ServiceError['code']
  | 'unknown-method'
  | 'not-open'
  | 'not-running'
  | 'load-failed'
  | 'last-window';

/** A request that a session could not carry out. Its message has no secrets. */
export class SessionError extends Error {
  override readonly name = 'SessionError';

  constructor(
    readonly code: SessionErrorCode,
    message: string,
  ) {
    super(redactText(message));
  }
}

/** Anything that was thrown, with its code. The driver's messages hold ids and titles, which may be users' text. */
export function asSessionError(error: unknown): SessionError {
  if (error instanceof SessionError) return error;
  const code = error instanceof DriverError ? error.reason : error instanceof ServiceError ? error.code : 'failed';
  return new SessionError(code, oneLine(redactText(messageOf(error))));
}
