import { app as electron } from 'electron';
import type { App } from '../shared/app.ts';
import type { FileGrant } from '../shared/files.ts';
import { createWindowHost } from '../shared/host/window-host.ts';
import { type WindowActions, windowActions } from '../shared/window-actions.ts';
import type { WindowCompletion } from '../shared/windows.ts';
import { filesInArguments } from './launch-arguments.ts';
import { logError } from './log.ts';
import { installApplicationMenu } from './menus/application-menu.ts';
import { dialogService } from './services/dialogs.ts';
import { fileService } from './services/files.ts';
import { Grants } from './services/grants.ts';
import { recentFileService } from './services/recent-files.ts';
import { watchAppearance } from './services/theme.ts';
import { electronPlatform } from './windows/electron-platform.ts';
import { lockDownSession } from './windows/session.ts';

/** What an app's main code can do. */
export interface AppHost {
  /** Requests wait until Electron is ready. */
  readonly windows: WindowActions<Promise<WindowCompletion>>;
}

export interface AppOptions {
  /**
   * Called for each file that the system asks the app to open: on the command line or, on macOS, through Finder.
   * A launch with files does not open the primary scene.
   */
  openFile?(this: void, file: FileGrant, host: AppHost): unknown;
}

/** Starts an app. Call it once, at the top level of `main.ts`. */
export function runApp(app: App, { openFile }: AppOptions = {}): AppHost {
  installApplicationMenu();

  const owners = createWindowHost(app, electronPlatform);
  const grants = new Grants();
  const ready = electron.whenReady().then(() => {
    lockDownSession();
    watchAppearance((appearance) => owners.slots.broadcast({ type: 'appearance', appearance }));
    owners.bridge.provide({
      ...dialogService(grants, (window) => owners.map.nativeOf(window)?.browserWindow),
      ...fileService(grants),
      ...recentFileService(grants, (files) => owners.slots.broadcast({ type: 'recent-files', files }, 'recentFiles')),
    });
  });

  const host: AppHost = {
    windows: windowActions(async (request) => {
      await ready;
      const completion = await owners.queue.submit(request);
      if (completion.status === 'rejected') logError(completion.reason.message);
      return completion;
    }),
  };

  let launchedWithFiles = false;
  if (openFile) {
    const open = (path: string): void => {
      launchedWithFiles = true;
      openFile(grants.issue(path), host);
    };
    filesInArguments(process.argv, process.defaultApp, process.cwd()).forEach(open);
    electron.on('open-file', (event, path) => {
      event.preventDefault();
      open(path);
    });
  }

  const openPrimary = (): void => void owners.queue.submit({ type: 'open', scene: app.primary });
  void ready.then(() => {
    if (!launchedWithFiles) openPrimary();
    electron.on('activate', () => {
      if (owners.registry.all.length === 0) openPrimary();
    });
  });
  electron.on('window-all-closed', () => {
    if (electronPlatform.name !== 'mac') electron.quit();
  });
  return host;
}
