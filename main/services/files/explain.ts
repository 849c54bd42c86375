import { basename } from 'node:path';
import { Cancelled, ServiceError } from '../../../shared/errors.ts';

const PARTICIPLES = { read: 'read', write: 'written', watch: 'watched' };

/** The system's code for an error, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
}

/** For `catch`, where a file need not exist. */
export function unlessMissing(error: unknown): undefined {
  if (isMissing(error)) return undefined;
  throw error;
}

/** Node's own messages hold the full path, which a page must not learn. */
export function explain(error: unknown, path: string, verb: keyof typeof PARTICIPLES): ServiceError {
  if (error instanceof ServiceError) return error;
  const name = `“${basename(path)}”`;
  const code = codeOf(error);
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR': {
      const subject = verb === 'write' ? `The folder of ${name}` : name;
      return new ServiceError('not-found', `${subject} does not exist. It may have been moved or deleted.`);
    }
    case 'EACCES':
    case 'EPERM':
      return new ServiceError('denied', `You do not have permission to ${verb} ${name}.`);
    case 'EBUSY':
      return new ServiceError('denied', `${name} is locked by another program.`);
    case 'EROFS':
      return new ServiceError('read-only', `${name} is on a read-only disk.`);
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      // From a watch, ENOSPC means that the system has run out of watches.
      if (verb === 'write') return new ServiceError('disk-full', `The disk has no room for ${name} (${code}).`);
  }
  return new ServiceError('failed', `${name} could not be ${PARTICIPLES[verb]} (${code}).`);
}

/** The result of some work on a path, or an error that a page may see. */
export function explained<Value>(path: string, verb: keyof typeof PARTICIPLES, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw error instanceof Cancelled ? error : explain(error, path, verb);
  });
}
