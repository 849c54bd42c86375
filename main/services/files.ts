import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { ServiceError } from '../../shared/errors.ts';
import type { FileChunk } from '../../shared/files.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { Grants } from './grants.ts';

/** Reads files by grant. */
export function fileService(grants: Grants): ServiceHandlers {
  return {
    'files.read': ({ file, offset, length }) => {
      const path = grants.pathOf(file);
      return readChunk(path, offset, length).catch((error: unknown) => {
        throw error instanceof ServiceError ? error : explain(error, basename(path));
      });
    },
  };
}

async function readChunk(path: string, offset: number, length: number): Promise<FileChunk> {
  // Checked before opening, because opening a pipe waits for a writer.
  const before = await stat(path);
  if (!before.isFile()) {
    const kind = before.isDirectory() ? 'a folder, not a file' : 'not a regular file';
    throw new ServiceError('not-a-file', `“${basename(path)}” is ${kind}.`);
  }
  const handle = await open(path);
  try {
    // A buffer of its own: sending a view into Node's shared pool would send the whole pool.
    const bytes = new Uint8Array(Math.max(0, Math.min(length, before.size - offset)));
    const { bytesRead } = await handle.read(bytes, 0, bytes.length, offset);
    const { size, mtimeMs } = await handle.stat();
    return { bytes: bytes.subarray(0, bytesRead), size, modified: mtimeMs };
  } finally {
    await handle.close();
  }
}

/** Node's own messages hold the full path, which a page must not learn. */
function explain(error: unknown, name: string): ServiceError {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return new ServiceError('not-found', `“${name}” does not exist. It may have been moved or deleted.`);
    case 'EACCES':
    case 'EPERM':
      return new ServiceError('denied', `You do not have permission to read “${name}”.`);
    case 'EBUSY':
      return new ServiceError('denied', `“${name}” is locked by another program.`);
    default:
      return new ServiceError('failed', `“${name}” could not be read (${code}).`);
  }
}
