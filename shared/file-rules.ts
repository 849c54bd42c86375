import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ServiceError } from './errors.ts';
import type { FileContent, FileGrant, FileVersion, WriteOptions } from './files.ts';

/** A file's bytes as UTF-8, or as the UTF-16 that their byte order mark names. */
export function asText(
  { name }: FileGrant,
  { content, version }: FileContent<Uint8Array<ArrayBuffer>>,
): FileContent<string> {
  const encoding = getBOMEncoding(content) ?? 'utf-8';
  try {
    return { content: new TextDecoder(encoding, { fatal: true }).decode(content), version };
  } catch {
    throw new ServiceError('invalid', `“${name}” is not ${encoding.toUpperCase()} text.`);
  }
}

/** Throws unless a write may replace the file at the version that it has now, if it exists. */
export function requireReplaceable(
  { name }: FileGrant,
  { version, overwrite }: WriteOptions,
  now: FileVersion | undefined,
): void {
  if (overwrite || version === now) return;
  const what =
    version === undefined ? 'already exists' : `was ${now ? 'changed' : 'moved or deleted'} after it was read`;
  throw new ServiceError('changed', `“${name}” ${what}, so nothing was written.`);
}

/** Throws unless the name stays within its folder. */
export function requireFileName(name: string): void {
  if (/^\.{0,2}$|[/\\\p{Cc}]/u.test(name)) throw new ServiceError('invalid', `“${name}” cannot be the name of a file.`);
}
