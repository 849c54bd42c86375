import { dirname, join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ServiceError } from '../../shared/errors.ts';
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
    'files.readText': (file) => {
      const { content, version } = readBytes(file);
      const encoding = getBOMEncoding(content) ?? 'utf-8';
      try {
        return { content: new TextDecoder(encoding, { fatal: true }).decode(content), version };
      } catch {
        throw new ServiceError('invalid', `“${file.name}” is not ${encoding.toUpperCase()} text.`);
      }
    },
    'files.list': (grant) => {
      const folder = folderOf(grant);
      return files.list(folder).map((name) => files.grant(join(folder, name)));
    },
    'files.entry': ({ folder, name }) => {
      if (/^\.{0,2}$|[/\\\p{Cc}]/u.test(name))
        throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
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
        return files.listen((written) => (written === path || dirname(written) === path) && report());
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
