import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { MAX_RECENT_FILES, type RecentFile } from '../../shared/files.ts';
import type { EventHub } from '../../shared/host/event-hub.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { logError } from '../log.ts';
import { StoredFile } from '../storage/stored-file.ts';
import type { Grants } from './grants.ts';

const schema = z.array(
  z.object({ path: z.string(), root: z.optional(z.string()), isFolder: z.optional(z.boolean()), openedAt: z.number() }),
);
type Entries = z.infer<typeof schema>;

/** The files that the app opened lately, newest first. The paths stay in main, and pages get grants. */
export function recentFileService(profile: string, grants: Grants, events: EventHub): ServiceHandlers {
  const file = new StoredFile({ path: join(profile, 'recent-files.json'), version: 1, schema, log: logError });
  let loaded: Entries | undefined;
  const entries = (): Entries => (loaded ??= file.read() ?? []);
  const without = (path: string): Entries => entries().filter((entry) => entry.path !== path);
  const current = (): { type: 'recent-files'; files: RecentFile[] } => ({
    type: 'recent-files',
    files: entries().map(({ path, root, isFolder, openedAt }) => ({
      file: grants.grantFor({ path, root }, isFolder),
      folder: basename(dirname(path)),
      openedAt,
    })),
  });
  const save = (next: Entries): void => {
    loaded = next.slice(0, MAX_RECENT_FILES);
    file.write(loaded);
    events.publish(current());
  };
  events.provideState('recent-files', current);
  return {
    'recentFiles.add': (grant) => {
      // An entry of a folder must come back as confined as it went in.
      const { path, root } = grants.accessOf(grant);
      save([{ path, root, isFolder: grant.isFolder, openedAt: Date.now() }, ...without(path)]);
    },
    'recentFiles.remove': (grant) => save(without(grants.accessOf(grant).path)),
  };
}
