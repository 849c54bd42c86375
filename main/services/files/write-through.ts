import { createReadStream } from 'node:fs';
import { constants, type FileHandle, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { messageOf, ServiceError } from '../../../shared/errors.ts';
import type { FileVersion } from '../../../shared/files.ts';
import { type Access, versionOf } from './access.ts';
import { confineOpened } from './read.ts';

const PIECE_BYTES = 1024 * 1024;

/**
 * Copies a finished draft into a file that has other hard links, which a rename would leave with the old content. That
 * cannot be atomic, so meanwhile the draft has a name that a person can find and no launch removes.
 */
export async function writeThrough(access: Access, real: string, draft: string): Promise<FileVersion> {
  const file = await open(real, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    await confineOpened(access, file);
    const [old, { size }] = [await file.stat({ bigint: true }), await stat(draft)];
    const common = Math.min(Number(old.size), size);
    // Shortened, because a name may have only 255 bytes.
    const rescue = join(dirname(real), `${Array.from(basename(real)).slice(0, 50).join('')}.saving-${Date.now()}`);
    await rename(draft, rescue);
    // What is added goes first, so that a full disk is met while the old content is whole.
    await copy(rescue, file, common, size).catch(async (error: unknown) => {
      await file.truncate(Number(old.size));
      await rm(rescue);
      throw error;
    });
    try {
      await copy(rescue, file, 0, common);
      await file.truncate(size);
      await file.sync();
    } catch (error) {
      const message = `“${basename(real)}” is only partly written. All of the new content is in “${basename(rescue)}”.`;
      throw new ServiceError('failed', `${message} ${messageOf(error)}`);
    }
    await rm(rescue);
    return versionOf(await file.stat({ bigint: true }));
  } finally {
    await file.close();
  }
}

async function copy(from: string, to: FileHandle, start: number, end: number): Promise<void> {
  if (start === end) return;
  let position = start;
  const pieces: AsyncIterable<Uint8Array> = createReadStream(from, { start, end: end - 1, highWaterMark: PIECE_BYTES });
  for await (const piece of pieces) {
    for (let done = 0; done < piece.length;)
      done += (await to.write(piece, done, piece.length - done, position + done)).bytesWritten;
    position += piece.length;
  }
}
