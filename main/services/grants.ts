import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { ServiceError } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';
import { type Access, confinedPath, decodeAccess, encodeAccess } from './files/access.ts';

const GRANT_ID = /grant:[\da-f-]{36}/g;
const GRANT_ID_LENGTH = 42;

/** The files that pages may read. Holding a grant is the permission, so a window can pass one on in a payload. */
export class Grants {
  readonly #paths = new Map<string, string>();
  readonly #ids = new Map<string, string>();

  /** `root` is the real path of the granted folder that the grant cannot lead out of. */
  issue(path: string, root?: string): FileGrant {
    const access = encodeAccess({ path, root });
    const id = this.#ids.get(access) ?? `grant:${randomUUID()}`;
    this.restore(id, access);
    return { id, name: basename(path) || path.replace(/[:\\]+$/, ''), ...(path === root && { isFolder: true }) };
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
    return Object.fromEntries([...this.#paths].filter(([id]) => held.has(id)));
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
