import type { FileGrant } from '../../shared/files.ts';
import { type ServiceHandlers, streamTo } from '../../shared/host/host-service-bridge.ts';
import type { Access } from './files/access.ts';
import { explained } from './files/explain.ts';
import { entryOf, listFolder } from './files/folders.ts';
import { readBytes, readChunk, readText } from './files/read.ts';
import { watchPath } from './files/watch.ts';
import { writeService } from './files/write-service.ts';
import type { Grants } from './grants.ts';

/** Reads, lists, watches and writes files by grant. */
export function fileService(grants: Grants, log: (line: string) => void): ServiceHandlers {
  const reading = <Value>(file: FileGrant, work: (access: Access) => Promise<Value>): Promise<Value> => {
    const access = grants.accessOf(file);
    return explained(access.path, 'read', work(access));
  };
  return {
    'files.read': ({ file, offset, length }) => reading(file, (access) => readChunk(access, offset, length)),
    'files.readBytes': (file) => reading(file, readBytes),
    'files.readText': (file) => reading(file, readText),
    'files.list': (folder) => reading(folder, (access) => listFolder(grants, access)),
    'files.entry': ({ folder, name }) => reading(folder, (access) => entryOf(grants, access, name)),
    'files.watch': (file, caller) => streamTo(caller, (emit) => watchPath(grants.accessOf(file), emit)),
    ...writeService(grants, log),
  };
}
