import { Cancelled, ServiceError } from '../../shared/errors.ts';
import { editedText, MARK_LENGTH, requireReplaceable } from '../../shared/file-rules.ts';
import type { FileGrant, FileVersion, WriteOptions } from '../../shared/files.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { encodedLike } from '../../shared/text-encodings.ts';
import type { MemoryFiles } from '../memory-files.ts';
import { requireFile } from './files.ts';

interface Upload {
  readonly pieces: Uint8Array[];
  end(keep: boolean): void;
}

/** Writes files by grant, to memory. As on a disk, a write replaces only the version that it names. */
export function memoryWriteService(files: MemoryFiles): ServiceHandlers {
  const replaceable = (file: FileGrant, options: WriteOptions): string => {
    const path = files.pathOf(file);
    const facts = files.factsOf(path);
    if (facts) requireFile(file, facts);
    requireReplaceable(file, options, facts?.version);
    return path;
  };
  const uploads = new Map<string, Upload>();
  const uploadOf = (key: string): Upload => {
    const upload = uploads.get(key);
    if (!upload) throw new ServiceError('invalid', 'That stream is not open.');
    return upload;
  };
  const write = (file: FileGrant, content: string | Uint8Array, options: WriteOptions): FileVersion => {
    const path = replaceable(file, options);
    const text = editedText(content, options);
    if (text === undefined || !files.factsOf(path)) return files.write(path, content);
    return files.write(path, encodedLike(files.readPiece(path, 0, MARK_LENGTH), text));
  };
  return {
    'fileWrites.write': ({ file, content, ...options }) => write(file, content, options),
    'fileWrites.open': async ({ file, stream, ...options }, { window, pending }) => {
      replaceable(file, options);
      const key = `${window}/${stream}`;
      const pieces: Uint8Array[] = [];
      const keep = await new Promise<boolean>((end) => {
        uploads.set(key, { pieces, end });
        pending.signal.addEventListener('abort', () => end(false));
      });
      uploads.delete(key);
      if (!keep) throw new Cancelled();
      return write(file, Buffer.concat(pieces), options);
    },
    'fileWrites.push': ({ stream, bytes }, { window }) => void uploadOf(`${window}/${stream}`).pieces.push(bytes),
    'fileWrites.end': ({ stream, keep }, { window }) => uploadOf(`${window}/${stream}`).end(keep),
  };
}
