import { dirname, join } from 'node:path';
import { ServiceError } from '../../shared/errors.ts';
import { requireFileName } from '../../shared/file-rules.ts';
import { asText } from '../../shared/text-encodings.ts';
import { type FileChunk, type FileContent, type FileGrant, MAX_READ_BYTES } from '../../shared/files.ts';
import { type ServiceHandlers, streamTo } from '../../shared/host/host-service-bridge.ts';
import type { FileFacts, MemoryFiles } from '../memory-files.ts';

/** Reads, lists and watches files by grant. Every answer is immediate, so none depends on the disk's speed. */
export function memoryFileService(files: MemoryFiles): ServiceHandlers {
  const existing = (grant: FileGrant): FileFacts => {
    const facts = files.factsOf(files.pathOf(grant));
    if (facts) return facts;
    throw new ServiceError('not-found', `“${grant.name}” does not exist. It may have been moved or deleted.`);
  };
  const read = (file: FileGrant, offset: number, length: number): FileChunk => {
    const facts = existing(file);
    requireFile(file, facts);
    const { size, modified, version } = facts;
    const bytes = files.readPiece(files.pathOf(file), offset, Math.max(0, Math.min(length, size - offset)));
    return { bytes, size, modified, version };
  };
  const readBytes = (file: FileGrant): FileContent<Uint8Array<ArrayBuffer>> => {
    const { bytes, size, version } = read(file, 0, MAX_READ_BYTES);
    if (size <= MAX_READ_BYTES) return { content: bytes, version };
    throw new ServiceError('too-large', `“${file.name}” is over 16 MiB, too large to read in one piece.`);
  };
  const folderOf = (grant: FileGrant): string => {
    if (existing(grant).kind === 'folder') return files.pathOf(grant);
    throw new ServiceError('denied', `The app was not given “${grant.name}” as a folder.`);
  };
  return {
    'files.read': ({ file, offset, length }) => read(file, offset, length),
    'files.readBytes': readBytes,
    'files.readText': (file) => asText(file.name, readBytes(file)),
    'files.list': (grant) => {
      const folder = folderOf(grant);
      return files.list(folder).map((name) => files.grant(join(folder, name)));
    },
    'files.entry': ({ folder, name }) => {
      requireFileName(name);
      return files.grant(join(folderOf(folder), name));
    },
    'files.watch': (file, caller) =>
      streamTo(caller, (emit) => {
        const path = files.pathOf(file);
        const report = (): void => {
          const facts = files.factsOf(path);
          emit(facts ? { status: 'present', version: facts.version } : { status: 'missing' });
        };
        report();
        // As on a real disk, the app has the result of its own write before it hears of the change.
        return files.listen((written) => (written === path || dirname(written) === path) && setImmediate(report));
      }),
  };
}

export function requireFile({ name }: FileGrant, { kind }: FileFacts): void {
  if (kind === 'file') return;
  throw new ServiceError(
    'not-a-file',
    `“${name}” is ${kind === 'folder' ? 'a folder, not a file' : 'not a regular file'}.`,
  );
}
