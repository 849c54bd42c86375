import { execFile } from 'node:child_process';
import { lstat } from 'node:fs/promises';
import { shell } from 'electron';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { Grants } from '../grants.ts';
import { locate } from './access.ts';
import { explained } from './explain.ts';

/** Shows a file in the system's file manager. Electron reports no failure, so what can fail is checked first. */
export function revealService(grants: Grants): ServiceHandlers {
  return {
    'files.reveal': async (file) => {
      const access = grants.accessOf(file);
      await explained(access.path, 'read', locate(access).then(lstat));
      if (process.platform === 'linux' && !(await hasFileManager()))
        throw new ServiceError('unavailable', 'This desktop has no file manager.');
      shell.showItemInFolder(access.path);
    },
  };
}

function hasFileManager(): Promise<boolean> {
  return new Promise((resolve) => {
    execFile('xdg-mime', ['query', 'default', 'inode/directory'], { timeout: 5000 }, (error, output) =>
      resolve(!error && output.trim() !== ''),
    );
  });
}
