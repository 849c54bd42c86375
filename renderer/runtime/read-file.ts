import { ServiceError } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';
import { hostTask, type TaskScope } from './service-task.ts';

export interface ReadFileOptions {
  /** A larger file is refused before any of it is read. */
  readonly maxBytes: number;
  onProgress?(this: void, read: number, total: number): void;
}

/** Small enough that passing a piece on does not cost the window a frame. */
export const CHUNK_BYTES = 2 * 1024 * 1024;

/** Reads a whole file in pieces, from a task or a worker. It fails if the file changes on the way. */
export async function readFile(
  { run }: TaskScope,
  file: FileGrant,
  { maxBytes, onProgress }: ReadFileOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const { size, modified, version } = await run(hostTask('files.read', { file, offset: 0, length: 0 }));
  if (size > maxBytes) {
    throw new ServiceError(
      'too-large',
      `“${file.name}” is too large: ${megabytes(size)}, and the limit is ${megabytes(maxBytes)}.`,
    );
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  let read = 0;
  // Two readers, so that one piece is copied between processes while the next comes off the disk.
  const reader = async (): Promise<void> => {
    if (offset >= size) return;
    const start = offset;
    offset += CHUNK_BYTES;
    const chunk = await run(hostTask('files.read', { file, offset: start, length: CHUNK_BYTES }));
    if (
      chunk.size !== size ||
      chunk.version !== version ||
      chunk.modified !== modified ||
      chunk.bytes.length < Math.min(CHUNK_BYTES, size - start)
    ) {
      throw changedWhileRead(file);
    }
    bytes.set(chunk.bytes, start);
    onProgress?.((read += chunk.bytes.length), size);
    return reader();
  };
  await Promise.all([reader(), reader()]);
  return bytes;
}

export function changedWhileRead({ name }: FileGrant): ServiceError {
  return new ServiceError('changed', `“${name}” changed while it was being read.`);
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;
}
