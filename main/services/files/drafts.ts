import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { codeOf } from './explain.ts';

/** A folder may be shared with other machines, whose processes this one cannot ask about. */
const PREFIX = `.casement-${crc32(hostname()).toString(16).padStart(8, '0')}-`;
const REST = /^(\d+)-[\da-f-]{36}\.part$/;

const swept = new Set<string>();

/** A name for a file that is being written, which says whose it is. */
export function draftName(pid: number = process.pid): string {
  return `${PREFIX}${pid}-${crypto.randomUUID()}.part`;
}

/** Removes the drafts that killed processes have left in a folder, once in each launch. It never fails. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  const abandoned = (await readdir(folder).catch(() => [])).filter((name) => {
    const pid = name.startsWith(PREFIX) ? REST.exec(name.slice(PREFIX.length))?.[1] : undefined;
    return pid !== undefined && hasEnded(Number(pid));
  });
  await Promise.allSettled(abandoned.map((name) => rm(join(folder, name))));
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
