import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shell } from 'electron';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { Grants } from '../grants.ts';
import { locate } from './access.ts';
import { explained } from './explain.ts';

/** Shows a file in the system's file manager. */
export function revealService(grants: Grants): ServiceHandlers {
  return {
    'files.reveal': async (file) => {
      const access = grants.accessOf(file);
      await explained(access.path, 'read', locate(access).then(lstat));
      if (process.platform !== 'linux') shell.showItemInFolder(access.path);
      else if (!(await revealOnLinux(access.path)))
        throw new ServiceError('unavailable', 'This desktop has no file manager.');
    },
  };
}

/** Electron's own call reports no failure, and without a file manager on the bus it opens the folder above the right one. */
async function revealOnLinux(path: string): Promise<boolean> {
  const manager = 'org.freedesktop.FileManager1';
  // To dbus-send, a comma separates items.
  const items = `array:string:${pathToFileURL(path).href.replaceAll(',', '%2C')}`;
  const call = [`--dest=${manager}`, '/org/freedesktop/FileManager1', `${manager}.ShowItems`, items, 'string:'];
  if (await outputOf('dbus-send', ['--session', '--print-reply', ...call])) return true;
  if (!(await outputOf('xdg-mime', ['query', 'default', 'inode/directory']))) return false;
  // It may last as long as the file manager's window.
  const opener = spawn('xdg-open', [dirname(path)], { detached: true, stdio: 'ignore' });
  opener.unref();
  return once(opener, 'spawn').then(
    () => true,
    () => false,
  );
}

/** Empty if the command fails. */
function outputOf(command: string, args: readonly string[]): Promise<string> {
  return new Promise((resolve) => {
    execFile(command, args, { timeout: 10_000 }, (error, output) => resolve(error ? '' : output.trim()));
  });
}
