import { ServiceError } from './errors.ts';
import type { FileGrant, FileVersion, WriteOptions } from './files.ts';

const UNREAD = 'unread:';

/** The version that the save dialog gives. A write may replace it, and takes nothing from it. */
export function unread(version: FileVersion | undefined): FileVersion | undefined {
  return version === undefined ? undefined : UNREAD + version;
}

/** Throws unless a write may replace the file at the version that it has now, if it exists. */
export function requireReplaceable(
  { name }: Pick<FileGrant, 'name'>,
  { version, overwrite }: WriteOptions,
  now: FileVersion | undefined,
): void {
  if (overwrite || version === now || version === unread(now)) return;
  const what =
    version === undefined ? 'already exists' : `was ${now ? 'changed' : 'moved or deleted'} after it was read`;
  throw new ServiceError('changed', `“${name}” ${what}, so nothing was written.`);
}

/** Throws unless the name stays within its folder. */
export function requireFileName(name: string): void {
  if (/^\.{0,2}$|[/\\\p{Cc}]/u.test(name)) throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
}

/** How many bytes at the start of a file say its encoding. */
export const MARK_LENGTH = 3;

/** A text that replaces a version which the app has read is an edit of that file, and takes its encoding. */
export function editedText(content: string | Uint8Array, { version }: WriteOptions): string | undefined {
  return typeof content === 'string' && version?.startsWith(UNREAD) === false ? content : undefined;
}
