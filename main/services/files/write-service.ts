import { Cancelled, messageOf, ServiceError } from '../../../shared/errors.ts';
import { editedText, MARK_LENGTH } from '../../../shared/file-rules.ts';
import type { FileVersion } from '../../../shared/files.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { Grants } from '../grants.ts';
import { explained } from './explain.ts';
import { readChunk, textEncodings } from './read.ts';
import { Turns } from './turns.ts';
import { replaceFile } from './write.ts';

const MAX_STREAMS = 64;

interface Upload {
  readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  isPushing: boolean;
}

const underWay = new Set<Promise<unknown>>();

/** Resolves once every write has been committed, or has failed and been cleaned up. */
export async function finishFileWrites(): Promise<void> {
  await Promise.all(underWay);
  if (underWay.size > 0) await finishFileWrites();
}

/** Writes files by grant, whole or as streams. Once all of its content is here, a write outlives its call. */
export function writeService(grants: Grants, log: (line: string) => void): ServiceHandlers {
  const track = (path: string, signal: AbortSignal, work: Promise<FileVersion>): Promise<FileVersion> => {
    const result = explained(path, 'write', work);
    const ended: Promise<unknown> = result
      .catch((error: unknown) => {
        // No page is left to hear of it.
        if (signal.aborted && !(error instanceof Cancelled)) log(`A file was not saved. ${messageOf(error)}`);
      })
      .finally(() => underWay.delete(ended));
    underWay.add(ended);
    return result;
  };
  // A slow write must not land on top of the one that was sent to supersede it.
  const turns = new Turns<string>();
  const uploads = new Map<string, Upload>();
  const uploadOf = (key: string): Upload => {
    const upload = uploads.get(key);
    if (!upload) throw new ServiceError('invalid', 'That stream is not open.');
    return upload;
  };
  return {
    'fileWrites.write': ({ file, content, ...options }, { pending }) => {
      const access = grants.accessOf(file);
      const work = turns.take(access.path, async () => {
        const text = editedText(content, options);
        if (text === undefined) return replaceFile(access, [content], options);
        const { encodedLike } = await textEncodings();
        // If the file has gone or is changing, the write says so in its own words.
        const old = await readChunk(access, 0, MARK_LENGTH).catch(() => undefined);
        return replaceFile(access, [old ? encodedLike(old.bytes, text) : text], options);
      });
      return track(access.path, pending.signal, work);
    },
    'fileWrites.open': async ({ file, stream, ...options }, { window, pending: { signal } }) => {
      const access = grants.accessOf(file);
      const key = `${window}/${stream}`;
      if (uploads.has(key)) throw new ServiceError('invalid', 'That stream is already open.');
      if ([...uploads.keys()].filter((each) => each.startsWith(`${window}/`)).length >= MAX_STREAMS)
        throw new ServiceError('too-large', `A window can write at most ${MAX_STREAMS} streams at once.`);
      // It has no buffer, so a piece goes through only when the disk is ready for it.
      let stop: (() => void) | undefined;
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
        start: (controller) => void (stop = () => controller.error(new Cancelled())),
      });
      signal.addEventListener('abort', () => stop?.());
      uploads.set(key, { writer: writable.getWriter(), isPushing: false });
      try {
        // It waits for earlier writes but does not hold the turn, because a page may keep a stream open for long.
        const work = turns
          .take(access.path, async () => {})
          .then(() => replaceFile(access, readable.values({ preventCancel: true }), options));
        return await track(access.path, signal, work);
      } finally {
        uploads.delete(key);
        stop?.();
      }
    },
    'fileWrites.push': async ({ stream, bytes }, { window }) => {
      const upload = uploadOf(`${window}/${stream}`);
      if (upload.isPushing) throw new ServiceError('invalid', 'A stream takes one piece at a time.');
      upload.isPushing = true;
      await upload.writer.write(bytes);
      upload.isPushing = false;
    },
    'fileWrites.end': ({ stream, keep }, { window }) => {
      const { writer } = uploadOf(`${window}/${stream}`);
      return keep ? writer.close() : writer.abort(new Cancelled());
    },
  };
}
