import { basename, dirname, join } from 'node:path';
import { app } from 'electron';
import * as z from 'zod/mini';
import type { RecentFile } from '../../shared/files.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { logError } from '../log.ts';
import { StoredFile } from '../stored-file.ts';
import type { Grants } from './grants.ts';

const MAX_RECENT_FILES = 20;

const entries = z.array(z.object({ path: z.string(), openedAt: z.number() }));
type Entries = z.infer<typeof entries>;

/** The files that the app opened lately, newest first. The paths stay in main, and pages get grants. */
export function recentFileService(grants: Grants, changed: (files: RecentFile[]) => void): ServiceHandlers {
  const stored = new StoredFile<Entries>({
    path: join(app.getPath('userData'), 'recent-files.json'),
    version: 1,
    schema: entries,
    initial: [],
    log: logError,
  });
  const list = (): RecentFile[] =>
    stored.value.map(({ path, openedAt }) => ({ file: grants.issue(path), folder: basename(dirname(path)), openedAt }));
  const without = (path: string): Entries => stored.value.filter((entry) => entry.path !== path);
  const save = (next: Entries): void => {
    stored.set(next.slice(0, MAX_RECENT_FILES));
    changed(list());
  };
  return {
    'recentFiles.list': list,
    'recentFiles.add': (file) => {
      const path = grants.pathOf(file);
      save([{ path, openedAt: Date.now() }, ...without(path)]);
    },
    'recentFiles.remove': (file) => save(without(grants.pathOf(file))),
  };
}
