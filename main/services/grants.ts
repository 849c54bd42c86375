import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { ServiceError } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';

/** The files that pages may read. Holding a grant is the permission, so a window can pass one on in a payload. */
export class Grants {
  readonly #paths = new Map<string, string>();
  readonly #ids = new Map<string, string>();

  issue(path: string): FileGrant {
    const id = this.#ids.get(path) ?? randomUUID();
    this.#ids.set(path, id);
    this.#paths.set(id, path);
    return { id, name: basename(path) };
  }

  pathOf({ id, name }: FileGrant): string {
    const path = this.#paths.get(id);
    if (path === undefined) throw new ServiceError('denied', `The app was not given access to “${name}”.`);
    return path;
  }
}
