import { dirname } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { Cancelled } from '../../shared/errors.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { Grants } from './grants.ts';

/** Native dialogs, each attached to the window that asked for it. */
export function dialogService(
  grants: Grants,
  browserWindowOf: (window: WindowId) => BrowserWindow | undefined,
): ServiceHandlers {
  // Since Electron 43 a dialog starts in Downloads unless it is told otherwise.
  let lastFolder: string | undefined;
  return {
    'dialogs.openFile': async ({ title, filters = [], multiple }, { window }) => {
      const parent = browserWindowOf(window);
      if (!parent) throw new Cancelled();
      const { filePaths } = await dialog.showOpenDialog(parent, {
        ...(title !== undefined && { title }),
        ...(lastFolder !== undefined && { defaultPath: lastFolder }),
        filters: filters.map(({ name, extensions }) => ({ name, extensions: [...extensions] })),
        properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
      });
      if (filePaths[0] === undefined) throw new Cancelled();
      lastFolder = dirname(filePaths[0]);
      return filePaths.map((path) => grants.issue(path));
    },
  };
}
