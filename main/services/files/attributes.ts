import type { BigIntStats } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { outputOf } from '../desktop/programs.ts';

/** Node can neither read nor set an ACL or an extended attribute. */
const CP_OPTIONS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: ['--attributes-only', '--preserve=mode,xattr'],
  darwin: ['-p'],
};
const TIMEOUT_MS = 10_000;

/** Gives a draft the owner and the mode of the file that it will replace. */
export async function copyOwnership(old: BigIntStats, draft: FileHandle): Promise<void> {
  // Only root may give a file away, but a member of its group can keep the group.
  const keepGroup = (): Promise<void> => draft.chown(-1, Number(old.gid)).catch(() => {});
  await draft.chown(Number(old.uid), Number(old.gid)).catch(keepGroup);
  // A disk without modes refuses any chmod, and gives every file the same one.
  if ((await draft.stat({ bigint: true })).mode !== old.mode) await draft.chmod(Number(old.mode) & 0o7777);
}

/** Gives an empty draft a file's ACL and extended attributes. Without its ACL, a file's mode can let in its whole group. */
export async function copyAttributes(from: string, to: string, draft: FileHandle): Promise<void> {
  const options = CP_OPTIONS[process.platform];
  if (!options) return;
  // It fails on a disk that has neither.
  await outputOf('cp', [...options, from, to], TIMEOUT_MS).catch(() => {});
  // On macOS the content has come too.
  await draft.truncate(0);
}
