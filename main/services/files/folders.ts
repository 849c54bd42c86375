import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ServiceError } from '../../../shared/errors.ts';
import type { FileGrant } from '../../../shared/files.ts';
import type { Grants } from '../grants.ts';
import { type Access, locate } from './access.ts';

const MAX_ENTRIES = 100_000;

/** A grant for what the user chose. A folder is pinned to where it really is now. */
export async function grantChosen(grants: Grants, path: string): Promise<FileGrant> {
  // What cannot be examined is granted as a file, whose first use reports the cause.
  const root = await stat(path)
    .then((stats) => (stats.isDirectory() ? realpath(path) : undefined))
    .catch(() => undefined);
  return grants.issue(root ?? path, root);
}

/** A folder's entries, by name. A link that leads out is listed, and refused when it is used. */
export async function listFolder(grants: Grants, access: Access): Promise<FileGrant[]> {
  const real = await locateFolder(access);
  const entries = await readdir(real, { withFileTypes: true });
  const name = basename(access.path);
  if ((await locate(access)) !== real) throw new ServiceError('changed', `“${name}” moved while it was being read.`);
  if (entries.length > MAX_ENTRIES)
    throw new ServiceError('too-large', `“${name}” has more than ${MAX_ENTRIES.toLocaleString('en')} entries.`);
  const grant = async (entry: Dirent): Promise<FileGrant> => {
    const path = join(real, entry.name);
    const isFolder = entry.isSymbolicLink()
      ? await locateFolder({ ...access, path }).then(Boolean, () => false)
      : entry.isDirectory();
    return { ...grants.issue(path, access.root), ...(isFolder && { isFolder }) };
  };
  return Promise.all(entries.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(grant));
}

/** A grant for a name in a folder, which need not exist yet. */
export async function entryOf(grants: Grants, access: Access, name: string): Promise<FileGrant> {
  requireFileName(name);
  return grants.issue(join(await locateFolder(access), name), access.root);
}

export function requireFileName(name: string): void {
  if (!isFileName(name, process.platform)) throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
}

/** Windows reads these as a path, a stream or a device, or trims them to another name. */
const NOT_ON_WINDOWS = /[\\:*?"<>|]|[. ]$|^(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** Whether a name means one entry of a folder, and nothing else. */
export function isFileName(name: string, platform: NodeJS.Platform): boolean {
  return !/^\.{0,2}$|\/|\p{Cc}/u.test(name) && !(platform === 'win32' && NOT_ON_WINDOWS.test(name));
}

async function locateFolder(access: Access): Promise<string> {
  const name = basename(access.path);
  if (access.root === undefined) throw new ServiceError('denied', `The app was not given “${name}” as a folder.`);
  const real = await locate(access);
  if (!(await stat(real)).isDirectory()) throw new ServiceError('invalid', `“${name}” is not a folder.`);
  return real;
}
