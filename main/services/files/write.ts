import type { BigIntStats } from 'node:fs';
import { access as checkPermission, constants, lstat, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ServiceError } from '../../../shared/errors.ts';
import { requireReplaceable } from '../../../shared/file-rules.ts';
import type { FileVersion, WriteOptions } from '../../../shared/files.ts';
import { type Access, locate, requireFile, versionOf } from './access.ts';
import { copyAttributes, copyOwnership } from './attributes.ts';
import { draftName, removeAbandonedDrafts } from './drafts.ts';
import { unlessMissing } from './explain.ts';
import { confineOpened } from './read.ts';
import { Turns } from './turns.ts';

type Content = string | Uint8Array;

/** Of two writes from one version, the second must see the first. */
const commits = new Turns<string>();

/** Writes a file beside the target, and renames it into place once it is whole. A failure leaves the target as it was. */
export async function replaceFile(
  access: Access,
  pieces: Iterable<Content> | AsyncIterable<Content>,
  options: WriteOptions,
): Promise<FileVersion> {
  const real = await locate(access);
  // The folder around a granted folder is not granted, so not even the draft may go there.
  if (real === access.root) throw new ServiceError('not-a-file', `“${basename(real)}” is a folder, not a file.`);
  const before = await replaceable(access, real, options);
  // First, because they may be what fills the disk.
  await removeAbandonedDrafts(dirname(real));
  const draft = join(dirname(real), draftName());
  // Until it has the old file's mode, the draft must not show the content to anyone new.
  const handle = await open(draft, 'wx', before ? 0o600 : 0o666);
  try {
    await confineOpened({ ...access, path: draft }, handle);
    if (before) await copyOwnership(before, handle).then(() => copyAttributes(real, draft, handle));
    for await (const piece of pieces) await handle.writeFile(piece);
    await handle.sync();
    return await commits.take(real, async () => {
      if ((await locate(access)) !== real)
        throw new ServiceError(
          'changed',
          `“${basename(access.path)}” was moved while it was being written, so nothing was written.`,
        );
      const old = await replaceable(access, real, options);
      if (old) await copyOwnership(old, handle);
      await handle.close();
      const version = versionOf(await lstat(draft, { bigint: true }));
      await rename(draft, real);
      return version;
    });
  } catch (error) {
    await handle.close().catch(() => {});
    await rm(draft, { force: true });
    throw error;
  }
}

/** The file that a write would replace, if there is one. It throws if that must not happen. */
async function replaceable(access: Access, real: string, options: WriteOptions): Promise<BigIntStats | undefined> {
  const stats = await lstat(real, { bigint: true }).catch(unlessMissing);
  if (stats) {
    requireFile(stats, access.path);
    // A rename asks only for the folder's permission, and root passes every check, so the mode is read as well.
    if ((stats.mode & 0o222n) === 0n) throw new ServiceError('read-only', `“${basename(access.path)}” is read-only.`);
    await checkPermission(real, constants.W_OK);
  }
  requireReplaceable({ name: basename(access.path) }, options, stats && versionOf(stats));
  return stats;
}
