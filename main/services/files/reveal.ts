import { lstat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shell } from 'electron';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { xdgOpen } from '../desktop/links.ts';
import { outputOf } from '../desktop/programs.ts';
import { askBus } from '../desktop/session-bus.ts';
import type { Grants } from '../grants.ts';
import { locate } from './access.ts';
import { explained } from './explain.ts';

const MANAGER = 'org.freedesktop.FileManager1';
const QUERY_TIMEOUT_MS = 10_000;

/** Shows a file in the system's file manager. */
export function revealService(grants: Grants): ServiceHandlers {
  return {
    'files.reveal': async (file) => {
      const access = grants.accessOf(file);
      await explained(access.path, 'read', locate(access).then(lstat));
      if (process.platform !== 'linux') shell.showItemInFolder(access.path);
      else await revealOnLinux(access.path);
    },
  };
}

/** Electron's own call reports no failure, and without a file manager on the bus it opens the folder above the right one. */
async function revealOnLinux(path: string): Promise<void> {
  // gdbus reads JSON as a list of strings. Where it is missing the call fails, and the folder is opened instead.
  const items = JSON.stringify([pathToFileURL(path).href]);
  if (await askBus(MANAGER, '/org/freedesktop/FileManager1', `${MANAGER}.ShowItems`, items, '""')) return;
  // With no file manager, xdg-open would show the folder in a browser.
  const manager = await outputOf('xdg-mime', ['query', 'default', 'inode/directory'], QUERY_TIMEOUT_MS).catch(() => '');
  if (!manager) throw new ServiceError('unavailable', 'This desktop has no file manager.');
  await xdgOpen(dirname(path)).catch(() => {
    throw new ServiceError('failed', 'The file manager did not open.');
  });
}
