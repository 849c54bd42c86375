import { realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { ServiceError } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';
import { type Access, confinedPath, decodeAccess, encodeAccess } from './files/access.ts';

const GRANT_ID = /grant:[\da-f-]{36}/g;
const GRANT_ID_LENGTH = 42;

/** Main cannot know which grants a page still holds, so it keeps them all, and limits those that pages can ask for. */
const MAX_ENTRY_GRANTS = 500_000;

/** The files that pages may read. Holding a grant is the permission, so a window can pass one on in a payload. */
export class Grants {
  readonly #paths = new Map<string, string>();
  readonly #ids = new Map<string, string>();
  readonly #maxEntries: number;
  #entries = 0;

  constructor(maxEntries: number = MAX_ENTRY_GRANTS) {
    this.#maxEntries = maxEntries;
  }

  /** A grant for what the user or the app chose. A folder is pinned to where it really is now. */
  issue(path: string): FileGrant {
    const root = realFolder(path);
    return this.grantFor({ path: root ?? path, root });
  }

  /** Grants for entries of a granted folder: all of them or, past the limit, none. */
  issueEntries(entries: readonly (Access & { readonly isFolder: boolean })[]): FileGrant[] {
    const encoded = entries.map(encodeAccess);
    const total = this.#entries + encoded.filter((access) => !this.#ids.has(access)).length;
    if (total > this.#maxEntries) {
      const limit = `${this.#maxEntries.toLocaleString('en')} entries of folders`;
      throw new ServiceError(
        'too-large',
        `The app can reach at most ${limit} in one launch. Restart it to reach more.`,
      );
    }
    this.#entries = total;
    return entries.map(({ path, isFolder }, index) => grantOf(this.#idFor(encoded[index]!), path, isFolder));
  }

  /** The grant for an access that has been settled already. It does not look at the disk. */
  grantFor({ path, root }: Access, isFolder: boolean = path === root): FileGrant {
    return grantOf(this.#idFor(encodeAccess({ path, root })), path, isFolder);
  }

  #idFor(access: string): string {
    const known = this.#ids.get(access);
    if (known !== undefined) return known;
    const id = `grant:${crypto.randomUUID()}`;
    this.restore(id, access);
    return id;
  }

  /** Honours a grant from an earlier launch. */
  restore(id: string, path: string): void {
    this.#ids.set(path, id);
    this.#paths.set(id, path);
  }

  /** The path of each grant that some JSON holds, by id. */
  pathsIn(value: unknown): Record<string, string> {
    const held = new Set<string>();
    if (this.#paths.size > 0) collectIds(value, held);
    const paths: Record<string, string> = {};
    for (const id of held) {
      const path = this.#paths.get(id);
      if (path !== undefined) paths[id] = path;
    }
    return paths;
  }

  /** Refuses an entry of a folder that now leads out of it. */
  pathOf(grant: FileGrant): string {
    return confinedPath(this.accessOf(grant));
  }

  accessOf({ id, name }: FileGrant): Access {
    const path = this.#paths.get(id);
    if (path === undefined) throw new ServiceError('denied', `The app was not given access to “${name}”.`);
    return decodeAccess(path);
  }
}

function grantOf(id: string, path: string, isFolder: boolean): FileGrant {
  const name = basename(path) || path.replace(/[:\\]+$/, '');
  return isFolder ? { id, name, isFolder } : { id, name };
}

function realFolder(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    // What cannot be examined is granted as a file, whose first use reports the cause.
    return undefined;
  }
}

/** It runs for every checkpoint, so it walks the value and does not serialise it. */
function collectIds(value: unknown, ids: Set<string>): void {
  if (typeof value === 'string') {
    if (value.length >= GRANT_ID_LENGTH) for (const id of value.match(GRANT_ID) ?? []) ids.add(id);
  } else if (Array.isArray(value)) {
    for (const item of value) collectIds(item, ids);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      collectIds(key, ids);
      collectIds(Reflect.get(value, key), ids);
    }
  }
}
