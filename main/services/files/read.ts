import { constants, type FileHandle, lstat, open, readlink, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { ServiceError } from '../../../shared/errors.ts';
import { type FileChunk, type FileContent, MAX_READ_BYTES } from '../../../shared/files.ts';
import type * as TextEncodings from '../../../shared/text-encodings.ts';
import { type Access, confine, locate, requireFile, versionOf } from './access.ts';

export async function readChunk(access: Access, offset: number, length: number): Promise<FileChunk> {
  const real = await locate(access);
  // Checked before opening, because opening a pipe or a device has effects of its own.
  requireFile(await stat(real, { bigint: true }), access.path);
  const handle = await open(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    await confineOpened(access, handle);
    const before = await handle.stat({ bigint: true });
    // A buffer of its own: sending a view into Node's shared pool would send the whole pool.
    const bytes = new Uint8Array(Math.max(0, Math.min(length, Number(before.size) - offset)));
    const { bytesRead } = await handle.read(bytes, 0, bytes.length, offset);
    const version = versionOf(await handle.stat({ bigint: true }));
    if (version !== versionOf(before)) throw changed(access);
    const [size, modified] = [Number(before.size), Number(before.mtimeMs)];
    return { bytes: bytes.subarray(0, bytesRead), size, modified, version };
  } finally {
    await handle.close();
  }
}

export async function readBytes(access: Access): Promise<FileContent<Uint8Array<ArrayBuffer>>> {
  const { bytes, size, version } = await readChunk(access, 0, MAX_READ_BYTES);
  if (size > MAX_READ_BYTES)
    throw new ServiceError('too-large', `“${basename(access.path)}” is over 16 MiB, too large to read in one piece.`);
  if (bytes.length < size) throw changed(access);
  return { content: bytes, version };
}

/** Loaded on first use, because it would more than double the code that main starts with. */
export const textEncodings = (): Promise<typeof TextEncodings> => import('../../../shared/text-encodings.ts');

export async function readText(access: Access): Promise<FileContent<string>> {
  const file = await readBytes(access);
  return (await textEncodings()).asText(basename(access.path), file);
}

/** A folder on the way may have become a link between finding a file and opening it. */
export async function confineOpened(access: Access, handle: FileHandle): Promise<void> {
  if (access.root === undefined) return;
  if (process.platform === 'linux') return void confine(access, await readlink(`/proc/self/fd/${handle.fd}`));
  const [opened, found] = [await handle.stat({ bigint: true }), await lstat(await locate(access), { bigint: true })];
  if (opened.ino !== found.ino) throw changed(access);
}

function changed({ path }: Access): ServiceError {
  return new ServiceError('changed', `“${basename(path)}” changed while it was in use.`);
}
