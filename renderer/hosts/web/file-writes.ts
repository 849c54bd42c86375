import { Cancelled, ServiceError } from '../../../shared/errors.ts';
import { editedText, MARK_LENGTH, requireReplaceable } from '../../../shared/file-rules.ts';
import type { FileGrant, FileVersion, WriteOptions } from '../../../shared/files.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { encodedLike } from '../../../shared/text-encodings.ts';
import { inBrowser, inTurn } from './browser-errors.ts';
import { type Grants, versionOf } from './grants.ts';

type Fill = (sink: FileSystemWritableFileStream) => Promise<void>;

interface Upload {
  readonly sink: Promise<FileSystemWritableFileStream>;
  end(keep: boolean): void;
}

interface Deferred<Value> {
  readonly promise: Promise<Value>;
  resolve(this: void, value: Value): void;
  reject(this: void, error: unknown): void;
}

function deferred<Value>(): Deferred<Value> {
  let ends!: Omit<Deferred<Value>, 'promise'>;
  const promise = new Promise<Value>((resolve, reject) => (ends = { resolve, reject }));
  return { promise, ...ends };
}

/** Writes by grant. The browser fills a file beside the target and swaps it in, so a write is whole or does not happen. */
export function webFileWrites(grants: Grants): ServiceHandlers {
  const uploads = new Map<string, Upload>();
  const turn = inTurn();

  const versionNow = (file: FileGrant): Promise<FileVersion | undefined> =>
    grants.read(file).then(versionOf, (error: unknown) => {
      if (error instanceof ServiceError && error.code === 'not-found') return undefined;
      throw error;
    });
  const check = async (file: FileGrant, options: WriteOptions): Promise<FileVersion | undefined> => {
    const now = await versionNow(file);
    requireReplaceable(file, options, now);
    return now;
  };
  const write = (file: FileGrant, options: WriteOptions, signal: AbortSignal, fill: Fill): Promise<FileVersion> =>
    inBrowser(`“${file.name}” was not written.`, async () => {
      const isNew = (await check(file, options)) === undefined;
      const handle = await grants.handle(file, true);
      const version = isNew ? versionOf(await handle.getFile()) : options.version;
      const sink = await handle.createWritable();
      try {
        await fill(sink);
        // Another write may have ended while this one was being filled.
        return await turn(async () => {
          await check(file, { ...options, version });
          if (signal.aborted) throw new Cancelled();
          await sink.close();
          return versionOf(await handle.getFile());
        });
      } catch (error) {
        await sink.abort().catch(() => {});
        if (isNew && (await versionNow(file)) === version) await grants.remove(file);
        throw error;
      }
    });
  const uploadOf = (stream: string): Upload => {
    const upload = uploads.get(stream);
    if (!upload) throw new ServiceError('invalid', 'That stream is not open.');
    return upload;
  };

  const wholeTurn = inTurn();
  return {
    'fileWrites.write': ({ file, content, ...options }, { pending }) =>
      wholeTurn(() =>
        write(file, options, pending.signal, async (sink) => {
          const text = editedText(content, options);
          if (text === undefined) return sink.write(content.slice());
          const start = await (await grants.read(file)).slice(0, MARK_LENGTH).arrayBuffer();
          return sink.write(encodedLike(new Uint8Array(start), text));
        }),
      ),
    'fileWrites.open'({ file, stream, ...options }, { pending: { signal } }) {
      const sink = deferred<FileSystemWritableFileStream>();
      const ended = deferred<boolean>();
      uploads.set(stream, { sink: sink.promise, end: ended.resolve });
      signal.addEventListener('abort', () => ended.resolve(false));
      const written = write(file, options, signal, async (opened) => {
        sink.resolve(opened);
        if (!(await ended.promise)) throw new Cancelled();
      });
      // A piece may be waiting for a file that never opened, and then it fails as the write has.
      written.catch(sink.reject);
      sink.promise.catch(() => {});
      return written.finally(() => uploads.delete(stream));
    },
    'fileWrites.push': ({ stream, bytes }) =>
      inBrowser('A piece was not written.', async () => (await uploadOf(stream).sink).write(bytes.slice())),
    'fileWrites.end': ({ stream, keep }) => uploadOf(stream).end(keep),
  };
}
