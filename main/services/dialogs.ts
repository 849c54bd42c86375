import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import * as z from 'zod/mini';
import { Cancelled } from '../../shared/errors.ts';
import { unread } from '../../shared/file-rules.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { Caller, ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { MethodInput } from '../../shared/services.ts';
import { logError } from '../log.ts';
import { StoredFile } from '../storage/stored-file.ts';
import type { ServiceContext } from './context.ts';
import { queueDialog } from './dialog-queue.ts';
import { versionOf } from './files/access.ts';
import { requireFileName } from './files/folders.ts';
import { messageBoxOptions } from './files/message-box.ts';

type OpenOptions = MethodInput<'dialogs.openFile'>;

/** Native dialogs, each attached to the window that asked for it. A window shows one at a time. */
export function dialogService({ grants, profile, browserWindowOf }: ServiceContext): ServiceHandlers {
  // Since Electron 43 a dialog starts in Downloads unless it is told otherwise.
  const stored = new StoredFile({
    path: join(profile, 'dialog-folder.json'),
    version: 1,
    schema: z.string(),
    log: logError,
  });
  let lastFolder: string | undefined;
  const startingFolder = async (): Promise<string> => {
    lastFolder ??= stored.read() ?? documentsFolder();
    const stats = await stat(lastFolder).catch(() => undefined);
    return stats?.isDirectory() ? lastFolder : app.getPath('home');
  };
  const remember = (chosen: string): void => stored.write((lastFolder = dirname(chosen)));

  const show = <Value>(
    { window, pending }: Caller,
    work: (parent: BrowserWindow, folder: string) => Promise<Value>,
  ): Promise<Value> =>
    queueDialog(browserWindowOf(window), pending.signal, async (parent, signal) => {
      const folder = await startingFolder();
      if (signal.aborted) throw new Cancelled();
      return work(parent, folder);
    });
  const open = (
    options: OpenOptions,
    caller: Caller,
    properties: NonNullable<OpenDialogOptions['properties']>,
  ): Promise<FileGrant[]> =>
    show(caller, async (parent, defaultPath) => {
      const { filePaths } = await dialog.showOpenDialog(parent, {
        ...titleAndFilters(options),
        defaultPath,
        properties: options.multiple ? [...properties, 'multiSelections'] : properties,
      });
      if (filePaths[0] === undefined) throw new Cancelled();
      remember(filePaths[0]);
      return filePaths.map((path) => grants.issue(path));
    });

  return {
    'dialogs.openFile': (options, caller) => open(options, caller, ['openFile']),
    'dialogs.openFolder': (options, caller) => open(options, caller, ['openDirectory', 'createDirectory']),
    'dialogs.saveFile': ({ name = 'Untitled', ...options }, caller) => {
      requireFileName(name);
      return show(caller, async (parent, folder) => {
        const { canceled, filePath } = await dialog.showSaveDialog(parent, {
          ...titleAndFilters(options),
          defaultPath: join(folder, name),
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        if (canceled || !filePath) throw new Cancelled();
        remember(filePath);
        const replaced = await stat(filePath, { bigint: true }).catch(() => undefined);
        return { file: grants.issue(filePath), version: unread(replaced && versionOf(replaced)) };
      });
    },
    'dialogs.message': (input, { window, pending }) =>
      queueDialog(browserWindowOf(window), pending.signal, async (parent, signal) => {
        const options = messageBoxOptions(input, process.platform);
        const { response } = await dialog.showMessageBox(parent, { ...options, signal });
        if (response === options.cancelId) throw new Cancelled();
        return response;
      }),
  };
}

/** Electron throws if Windows has redirected it to a drive that is not there. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

function titleAndFilters({ title, filters = [] }: OpenOptions): { title?: string; filters: FileFilter[] } {
  return {
    ...(title !== undefined && { title }),
    filters: filters.map(({ name, extensions }) => ({ name, extensions: [...extensions] })),
  };
}
