import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { ServiceError } from '../../../shared/errors.ts';
import type { FileGrant } from '../../../shared/files.ts';
import type { Grants } from '../grants.ts';
import { type Access, locate } from './access.ts';

const MAX_ENTRIES = 100_000;
/** No file system takes more, and main keeps each name that it grants. */
const MAX_NAME_LENGTH = 255;

/** A folder's entries, by name. A link that leads out is listed, and refused when it is used. */
export async function listFolder(grants: Grants, access: Access): Promise<FileGrant[]> {
  const real = await locateFolder(access);
  const entries = await readdir(real, { withFileTypes: true });
  const name = basename(access.path);
  if ((await locate(access)) !== real) throw new ServiceError('changed', `“${name}” moved while it was being read.`);
  if (entries.length > MAX_ENTRIES)
    throw new ServiceError('too-large', `“${name}” has more than ${MAX_ENTRIES.toLocaleString('en')} entries.`);
  // A name from the disk needs no normalising, which `join` would do to the whole path for each.
  const prefix = join(real, sep);
  const accessOf = (entry: Dirent): Access => ({ path: prefix + entry.name, root: access.root });
  const linksToFolders = new Set<Dirent>();
  const follow = async (link: Dirent): Promise<unknown> =>
    (await leadsToFolder(accessOf(link))) && linksToFolders.add(link);
  await Promise.all(entries.filter((entry) => entry.isSymbolicLink()).map(follow));
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  return grants.issueEntries(
    entries.map((entry) =>
      Object.assign(accessOf(entry), { isFolder: entry.isDirectory() || linksToFolders.has(entry) }),
    ),
  );
}

/** A grant for a name in a folder, which need not exist yet. */
export async function entryOf(grants: Grants, access: Access, name: string): Promise<FileGrant> {
  requireFileName(name);
  const inner = { ...access, path: join(await locateFolder(access), name) };
  return grants.issueEntries([{ ...inner, isFolder: await leadsToFolder(inner) }])[0]!;
}

function leadsToFolder(access: Access): Promise<boolean> {
  return locateFolder(access).then(Boolean, () => false);
}

export function requireFileName(name: string): void {
  if (!isFileName(name, process.platform)) throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
}

/** Windows reads these as a path, a stream or a device, or trims them to another name. */
const NOT_ON_WINDOWS = /[\\:*?"<>|]|[. ]$|^(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** Whether a name means one entry of a folder, and nothing else. */
export function isFileName(name: string, platform: NodeJS.Platform): boolean {
  if (name.length > MAX_NAME_LENGTH) return false;
  return !/^\.{0,2}$|\/|\p{Cc}/u.test(name) && !(platform === 'win32' && NOT_ON_WINDOWS.test(name));
}

async function locateFolder(access: Access): Promise<string> {
  const name = basename(access.path);
  if (access.root === undefined) throw new ServiceError('denied', `The app was not given “${name}” as a folder.`);
  const real = await locate(access);
  if (!(await stat(real)).isDirectory()) throw new ServiceError('invalid', `“${name}” is not a folder.`);
  return real;
}
