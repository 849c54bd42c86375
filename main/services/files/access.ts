import { type BigIntStats, lstatSync, realpathSync } from 'node:fs';
import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { ServiceError } from '../../../shared/errors.ts';
import type { FileVersion } from '../../../shared/files.ts';
import { explain, isMissing } from './explain.ts';

/** What a grant stands for. */
export interface Access {
  readonly path: string;
  /** For a granted folder and its entries: the real path that the folder had when it was granted. */
  readonly root?: string;
}

/** No path holds this character. */
const SEPARATOR = '\0';

/** An Access as one string, which for a lone file is its path. */
export function encodeAccess({ path, root }: Access): string {
  return root === undefined ? path : path + SEPARATOR + root;
}

export function decodeAccess(encoded: string): Access {
  const [path = '', root] = encoded.split(SEPARATOR);
  return { path, root };
}

/** Both paths must be real. */
export function isWithin(root: string, path: string, separator: string = sep): boolean {
  return path === root || path.startsWith(root.endsWith(separator) ? root : root + separator);
}

/** Returns a real path if the grant covers it. */
export function confine({ path, root }: Access, real: string): string {
  if (root === undefined || isWithin(root, real)) return real;
  throw new ServiceError('denied', `“${basename(path)}” leads out of the folder that the app was given.`);
}

/** Where a grant leads now, whether or not a file is there. Links can change, so every use asks again. */
export async function locate(access: Access): Promise<string> {
  return confine(access, await follow(access.path));
}

/** For code that hands the path on. An entry of a folder need not exist yet, but the target of a link must. */
export function confinedPath(access: Access): string {
  try {
    const { path, root } = access;
    if (root === undefined) return path;
    const real = lstatSync(path, { throwIfNoEntry: false })
      ? realpathSync.native(path)
      : join(realpathSync.native(dirname(path)), basename(path));
    return confine(access, real);
  } catch (error) {
    throw explain(error, access.path, 'read');
  }
}

const MAX_LINKS = 40;

/** Like `realpath`, but the end of the path, or the target of a link, may be missing. */
async function follow(path: string, links = 0): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path || links > MAX_LINKS) throw error;
    const folder = await follow(dirname(path), links);
    const place = join(folder, basename(path));
    const target = await readlink(place).catch(() => undefined);
    // Not `join`, which would cancel a `..` against a link before it.
    return target === undefined ? place : follow(isAbsolute(target) ? target : folder + sep + target, links + 1);
  }
}

/** The inode tells a replacement from the original even if it has the same size and time. */
export function versionOf({ ino, size, mtimeNs }: BigIntStats): FileVersion {
  return [ino, size, mtimeNs].map((part) => part.toString(36)).join('-');
}

export function requireFile(stats: BigIntStats, path: string): void {
  if (stats.isFile()) return;
  const kind = stats.isDirectory() ? 'a folder, not a file' : 'not a regular file';
  throw new ServiceError('not-a-file', `“${basename(path)}” is ${kind}.`);
}
