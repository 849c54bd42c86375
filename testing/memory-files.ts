import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { ServiceError } from '../shared/errors.ts';
import type { FileGrant, FileVersion } from '../shared/files.ts';

export interface FileFacts {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  readonly modified: number;
  readonly version: FileVersion;
}

interface Written {
  readonly bytes: Buffer;
  readonly revision: number;
}

/** The disk as a headless app sees it. A file is read from the real one until it is written, which is only to memory. */
export class MemoryFiles {
  readonly #written = new Map<string, Written>();
  readonly #ids = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  readonly #listeners = new Set<(path: string) => void>();
  #revision = 0;

  /** Makes or replaces a file, as another program would. Watches hear of it. */
  write(path: string, content: string | Uint8Array): FileVersion {
    const full = resolve(path);
    const revision = ++this.#revision;
    this.#written.set(full, { bytes: Buffer.from(content), revision });
    for (const listener of this.#listeners) listener(full);
    return versionAt(revision);
  }

  /** A copy of a whole file. */
  read(path: string): Buffer {
    const written = this.#written.get(resolve(path));
    return written ? Buffer.from(written.bytes) : readFileSync(path);
  }

  readPiece(path: string, offset: number, length: number): Uint8Array<ArrayBuffer> {
    const written = this.#written.get(path);
    if (written) return new Uint8Array(written.bytes.subarray(offset, offset + length));
    const bytes = new Uint8Array(length);
    const descriptor = openSync(path, 'r');
    try {
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
    } finally {
      closeSync(descriptor);
    }
  }

  /** What is at a full path, if anything. */
  factsOf(path: string): FileFacts | undefined {
    const written = this.#written.get(path);
    if (written) {
      const { bytes, revision } = written;
      return { kind: 'file', size: bytes.length, modified: revision, version: versionAt(revision) };
    }
    const stats = statSync(path, { throwIfNoEntry: false });
    const revision = stats?.isFile()
      ? undefined
      : this.#within(path).reduce((last, [, file]) => Math.max(last, file.revision), 0);
    if (revision) return { kind: 'folder', size: 0, modified: revision, version: versionAt(revision) };
    if (!stats) return undefined;
    const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
    return { kind, size: stats.size, modified: Math.floor(stats.mtimeMs), version: `${stats.size}-${stats.mtimeMs}` };
  }

  /** The names in a folder, in order. */
  list(folder: string): string[] {
    const added = this.#within(folder).flatMap(([path]) => relative(folder, path).split(sep, 1));
    return [...new Set([...(existsSync(folder) ? readdirSync(folder) : []), ...added])].sort();
  }

  /** Calls back with the path of each write. Returns a function that stops it. */
  listen(listener: (path: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Ids are counted, so that a test's ids and pixels are the same in every run. */
  grant(path: string): FileGrant {
    const full = resolve(path);
    const id = this.#ids.get(full) ?? `grant:${this.#ids.size + 1}`;
    this.#ids.set(full, id);
    this.#paths.set(id, full);
    return { id, name: basename(full), ...(this.factsOf(full)?.kind === 'folder' && { isFolder: true }) };
  }

  pathOf({ id, name }: FileGrant): string {
    const path = this.#paths.get(id);
    if (path === undefined) throw new ServiceError('denied', `The app was not given access to “${name}”.`);
    return path;
  }

  /** The written files in and below a folder. They make it exist. */
  #within(folder: string): [string, Written][] {
    const prefix = join(folder, sep);
    return [...this.#written].filter(([path]) => path.startsWith(prefix));
  }
}

function versionAt(revision: number): FileVersion {
  return `memory-${revision}`;
}
