import type { FileGrant, FileVersion, WriteOptions } from '../../shared/files.ts';
import { changedWhileRead, CHUNK_BYTES } from '../runtime/read-file.ts';
import { hostTask, type TaskScope } from '../runtime/service-task.ts';

/** A file's bytes in pieces. Each is read only when the loop asks for it. */
export interface FileStream extends AsyncIterable<Uint8Array<ArrayBuffer>> {
  readonly size: number;
  readonly version: FileVersion;
}

/** Opens a file of any size for `for await`, in a task or a worker. The loop fails if the file changes on the way. */
export async function readStream({ run }: TaskScope, file: FileGrant): Promise<FileStream> {
  const { size, version } = await run(hostTask('files.read', { file, offset: 0, length: 0 }));
  return {
    size,
    version,
    async *[Symbol.asyncIterator]() {
      for (let offset = 0; offset < size;) {
        const chunk = await run(hostTask('files.read', { file, offset, length: CHUNK_BYTES }));
        if (chunk.version !== version || chunk.bytes.length === 0) throw changedWhileRead(file);
        offset += chunk.bytes.length;
        yield chunk.bytes;
      }
    },
  };
}

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * Writes a file of any size, in a task or a worker, taking pieces only as fast as the disk does. The file is replaced
 * after the last one. If the source throws or the task is cancelled, it stays as it was.
 */
export async function writeStream(
  { run }: TaskScope,
  file: FileGrant,
  pieces: Pieces,
  { version, overwrite }: WriteOptions = {},
): Promise<FileVersion> {
  const stream = crypto.randomUUID();
  const written = run(hostTask('fileWrites.open', { file, stream, version, overwrite }));
  const settled = written.catch(() => {});
  // A step fails because the write has, and the write knows why.
  const explain = async (error: unknown): Promise<never> => {
    await discard();
    await written;
    throw error;
  };
  const discard = (): Promise<unknown> =>
    run(hostTask('fileWrites.end', { stream, keep: false })).then(
      () => settled,
      () => {},
    );
  try {
    for await (const bytes of inChunks(pieces))
      await run(hostTask('fileWrites.push', { stream, bytes })).catch(explain);
  } catch (error) {
    await discard();
    throw error;
  }
  await run(hostTask('fileWrites.end', { stream, keep: true })).catch(explain);
  return written;
}

/** Encoding a line costs far more for the call than for its characters. */
const GATHERED_LENGTH = 64 * 1024;

/** Gathers small pieces and splits large ones, so that neither a line at a time nor a gigabyte at once is slow. */
async function* inChunks(pieces: Pieces): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  const chunk = new Uint8Array(CHUNK_BYTES);
  let filled = 0;
  function* take(bytes: Uint8Array): Generator<Uint8Array> {
    for (let offset = 0; offset < bytes.length;) {
      const part = bytes.subarray(offset, offset + CHUNK_BYTES - filled);
      chunk.set(part, filled);
      offset += part.length;
      filled = (filled + part.length) % CHUNK_BYTES;
      // It has been copied to main by the time that the next is asked for.
      if (filled === 0) yield chunk;
    }
  }
  let text = '';
  for await (const piece of pieces) {
    const isText = typeof piece === 'string';
    if (isText && (text += piece).length < GATHERED_LENGTH) continue;
    // Text may be cut between the halves of a surrogate pair.
    const half = isText && /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : '';
    if (text) yield* take(encoder.encode(half ? text.slice(0, -1) : text));
    text = half;
    if (!isText) yield* take(piece);
  }
  yield* take(encoder.encode(text));
  if (filled > 0) yield chunk.slice(0, filled);
}
