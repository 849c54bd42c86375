import { basename, dirname } from 'node:path';
import type { HostWallClock } from '../../shared/clock.ts';
import type { HostEventOf } from '../../shared/events.ts';
import { type FileGrant, MAX_RECENT_FILES, type RecentFile } from '../../shared/files.ts';
import type { EventHub } from '../../shared/host/event-hub.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { MemoryStorage } from '../memory-storage.ts';

/** The list of recent files, kept with the rest of the profile. */
export function memoryRecentFiles(storage: MemoryStorage, events: EventHub, clock: HostWallClock): ServiceHandlers {
  const current = (): HostEventOf<'recent-files'> => ({ type: 'recent-files', files: storage.recentFiles });
  const without = ({ id }: FileGrant): RecentFile[] => storage.recentFiles.filter(({ file }) => file.id !== id);
  const save = (files: readonly RecentFile[]): void => {
    storage.recentFiles = files.slice(0, MAX_RECENT_FILES);
    events.publish(current());
  };
  events.provideState('recent-files', current);
  return {
    'recentFiles.add': (file) =>
      save([{ file, folder: basename(dirname(storage.files.pathOf(file))), openedAt: clock.now() }, ...without(file)]),
    'recentFiles.remove': (file) => save(without(file)),
  };
}
