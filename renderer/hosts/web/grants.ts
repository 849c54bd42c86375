import { ServiceError } from '../../../shared/errors.ts';
import type { FileGrant, FileVersion } from '../../../shared/files.ts';
import { inBrowser } from './browser-errors.ts';

/** A name in a folder, which need not exist yet. */
interface Entry {
  readonly folder: FileSystemDirectoryHandle;
  readonly name: string;
}

/** A File is a copy that can only be read. It is all that some browsers give. */
export type Granted = FileSystemHandle | File | Entry;

export function versionOf({ size, lastModified }: File): FileVersion {
  return `${size}-${lastModified}`;
}

/** The files and folders that the user has given to this page. A reload ends them. */
export class Grants {
  readonly #granted = new Map<string, Granted>();
  readonly #ids = new Map<string, string>();

  /** `place` names it within a folder's grant, so that listing again gives the same ids. */
  add(granted: Granted, place?: string, isFolder = 'kind' in granted && granted.kind === 'directory'): FileGrant {
    const id = (place === undefined ? undefined : this.#ids.get(place)) ?? crypto.randomUUID();
    if (place !== undefined) this.#ids.set(place, id);
    this.#granted.set(id, granted);
    return { id, name: granted.name, ...(isFolder && { isFolder }) };
  }

  /** As `add`, but what was picked before keeps its id. */
  async addPicked(picked: FileSystemHandle | File): Promise<FileGrant> {
    for (const [id, known] of this.#granted) {
      if (picked instanceof File || !('kind' in known) || known.name !== picked.name) continue;
      if (!(await known.isSameEntry(picked))) continue;
      this.#granted.set(id, picked);
      return { id, name: picked.name, ...(picked.kind === 'directory' && { isFolder: true }) };
    }
    return this.add(picked);
  }

  /** The file as it is now. */
  read(grant: FileGrant): Promise<File> {
    const granted = this.#get(grant);
    if (granted instanceof File) return Promise.resolve(granted);
    return inBrowser(`“${grant.name}” cannot be read.`, async () => (await this.handle(grant)).getFile());
  }

  async handle(grant: FileGrant, create = false): Promise<FileSystemFileHandle> {
    const granted = this.#get(grant);
    if (granted instanceof File) throw new ServiceError('read-only', `This browser cannot write to “${grant.name}”.`);
    if ('folder' in granted) return granted.folder.getFileHandle(granted.name, { create });
    if (granted instanceof FileSystemFileHandle) return granted;
    throw new ServiceError('not-a-file', `“${grant.name}” is a folder, not a file.`);
  }

  /** Takes back an empty file that `handle` created. */
  async remove(grant: FileGrant): Promise<void> {
    const granted = this.#get(grant);
    if ('folder' in granted) await granted.folder.removeEntry(granted.name);
  }

  async folder(grant: FileGrant): Promise<FileSystemDirectoryHandle> {
    const granted = this.#get(grant);
    if ('folder' in granted) return granted.folder.getDirectoryHandle(granted.name);
    if ('kind' in granted && granted instanceof FileSystemDirectoryHandle) return granted;
    throw new ServiceError('denied', `The app was not given “${grant.name}” as a folder.`);
  }

  #get({ id, name }: FileGrant): Granted {
    const granted = this.#granted.get(id);
    if (!granted) throw new ServiceError('denied', `The app has not been given “${name}” since the page loaded.`);
    return granted;
  }
}
