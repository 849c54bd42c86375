import { type FSWatcher, watch } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { FileState } from '../../../shared/files.ts';
import { type Access, locate, versionOf } from './access.ts';
import { explain, isMissing, unlessMissing } from './explain.ts';

/** A save is several steps, and the file may be missing between them. */
const SETTLE_MS = 50;

/**
 * Reports a file's state now and after each change, and returns the cleanup. It watches the folders that hold the file
 * and its link, because a watch on the file itself would stay with the old one when an editor replaces it.
 */
export function watchPath(access: Access, emit: (state: FileState) => void): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let queue: Promise<void> = Promise.resolve();
  let last: string | undefined;
  let haveEntriesChanged = false;
  let isStopped = false;

  const schedule = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      queue = queue.then(report);
    }, SETTLE_MS);
  };
  const add = (folder: string, listener: (name: string | null) => void): void => {
    if (!isStopped) watchers.push(watch(folder, (_, name) => listener(name)).on('error', schedule));
  };
  const watchFromAbove = (path: string): void => {
    const folder = dirname(path);
    // An event with the folder's own name means that the folder has gone.
    const names = new Set([basename(path), basename(folder)].map(fold));
    try {
      add(folder, (name) => (name === null || names.has(fold(name))) && schedule());
    } catch (error) {
      if (!isMissing(error) || folder === path) throw error;
      watchFromAbove(folder);
    }
  };
  const watchPlace = (path: string): void => {
    watchFromAbove(path);
    // inotify follows a folder, and says nothing when one above it moves.
    if (process.platform !== 'linux') return;
    for (let above = dirname(path); above !== dirname(above); above = dirname(above)) {
      try {
        watchFromAbove(above);
      } catch {
        // A folder may be entered without being readable.
      }
    }
  };
  const look = async (): Promise<FileState> => {
    watchPlace(access.path);
    const real = await locate(access);
    if (real !== access.path) watchPlace(real);
    const stats = await stat(real, { bigint: true }).catch(unlessMissing);
    if (stats?.isDirectory() && access.root !== undefined) {
      add(real, () => {
        haveEntriesChanged = true;
        schedule();
      });
    }
    return stats ? { status: 'present', version: versionOf(stats) } : { status: 'missing' };
  };
  const report = async (): Promise<void> => {
    // A link may point elsewhere by now, so the watches are set anew. The old ones stay until then, to leave no gap.
    const old = watchers;
    watchers = [];
    const state = await look().catch((cause: unknown): FileState => {
      const { code, message } = explain(cause, access.path, 'watch');
      return { status: 'failure', error: { code, message } };
    });
    for (const watcher of old) watcher.close();
    const seen = JSON.stringify(state);
    if (!isStopped && (seen !== last || haveEntriesChanged)) emit(state);
    last = seen;
    haveEntriesChanged = false;
  };

  queue = report();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}

/** Some file systems report a name in another case or normal form than it was given in. */
function fold(name: string): string {
  return name.normalize().toLowerCase();
}
