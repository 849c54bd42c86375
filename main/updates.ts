import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { messageOf } from '../shared/errors.ts';
import { type AppHost, guarded } from './app-host.ts';
import { logError } from './log.ts';
import { ownAppImage } from './packaged.ts';
import { isSessionEnding } from './session-end.ts';

/** How far an update has come. It is `unavailable` in an app that is not packaged, or is in a form that cannot be updated. */
export type UpdateState =
  | { readonly status: 'unchecked' | 'unavailable' | 'checking' | 'current' }
  | { readonly status: 'downloading'; readonly version: string; readonly percent: number }
  | { readonly status: 'ready'; readonly version: string }
  | { readonly status: 'failed'; readonly message: string };

/** What `startUpdates` takes. */
export interface UpdateOptions {
  /** Whether to check soon after the launch and every six hours. By default it does. */
  readonly automatic?: boolean;
  onChange?(this: void, state: UpdateState): unknown;
}

/** An app's updates. */
export interface Updates {
  readonly state: UpdateState;
  /** Looks for a newer version and downloads it. Resolves to how that ended, and never rejects. */
  check(): Promise<UpdateState>;
  /** Quits, installs and starts again. Resolves to `false` if no update is ready, or a window refuses to close. */
  restart(): Promise<boolean>;
}

/** Long enough to keep out of the way of the first window. */
const FIRST_CHECK_MS = 5000;
const CHECK_INTERVAL_MS = 6 * 60 * 60 * 1000;

/**
 * Keeps a packaged app up to date from the `publish` source in its electron-builder.yml. Call it once. Nothing is installed
 * before the app has quit in the usual way, with the consent of its windows and with its files written.
 */
export function startUpdates(host: AppHost, { automatic = true, onChange }: UpdateOptions = {}): Updates {
  let state: UpdateState = { status: 'unchecked' };
  let updater: AppUpdater | undefined;
  let checking: Promise<UpdateState> | undefined;
  let isRestarting = false;

  const notify = guarded((next: UpdateState) => onChange?.(next));
  const enter = (next: UpdateState): UpdateState => {
    state = next;
    notify(next);
    return next;
  };
  // electron-updater both emits and throws most errors.
  const fail = (error: unknown): UpdateState => {
    if (state.status === 'failed') return state;
    logError(`The update failed. ${messageOf(error)}`);
    // The rest of a server's refusal is its headers.
    return enter({ status: 'failed', message: messageOf(error).split('\n')[0] ?? '' });
  };

  async function checkAndDownload(): Promise<UpdateState> {
    if (!app.isPackaged) return enter({ status: 'unavailable' });
    enter({ status: 'checking' });
    updater ??= (await loadUpdater()).on('error', fail).on('download-progress', ({ percent }) => {
      if (state.status === 'downloading') enter({ ...state, percent });
    });
    const result = await updater.checkForUpdates();
    if (!result?.isUpdateAvailable) return enter({ status: result ? 'current' : 'unavailable' });
    const { version } = result.updateInfo;
    enter({ status: 'downloading', version, percent: 0 });
    await result.downloadPromise;
    return enter({ status: 'ready', version });
  }

  function check(): Promise<UpdateState> {
    if (state.status === 'ready') return Promise.resolve(state);
    checking ??= app
      .whenReady()
      .then(checkAndDownload)
      .catch(fail)
      .finally(() => (checking = undefined));
    return checking;
  }

  async function restart(): Promise<boolean> {
    const ready = state.status === 'ready' && updater;
    // The updater's own way to quit starts the installer first, and asks the windows afterwards.
    if (!ready || !(await host.quit())) return false;
    if (!isRestarting) app.once('will-quit', (event) => installAndStart(ready, event));
    isRestarting = true;
    return true;
  }

  const checkAfter = (delay: number): void =>
    void setTimeout(() => void check().then(() => checkAfter(CHECK_INTERVAL_MS)), delay).unref();
  if (automatic) checkAfter(FIRST_CHECK_MS);

  return {
    get state() {
      return state;
    },
    check,
    restart,
  };
}

async function loadUpdater(): Promise<AppUpdater> {
  if (!existsSync(join(process.resourcesPath, 'app-update.yml')))
    throw new Error('The app was packaged with no source of updates. Set "publish" in its electron-builder.yml.');
  // An app that another AppImage has started inherits these, and the updater would overwrite that other program.
  if (ownAppImage() === undefined) delete process.env.APPIMAGE;

  const { autoUpdater } = (await import('electron-updater')).default;
  autoUpdater.logger = null;
  autoUpdater.disableWebInstaller = true;
  // A deb needs the administrator's password, which nobody expects to be asked for on quitting.
  autoUpdater.autoInstallOnAppQuit = process.platform !== 'linux' || process.env.APPIMAGE !== undefined;
  // Windows would end the installer halfway, when it has removed the old version.
  app.once('will-quit', () => (autoUpdater.autoInstallOnAppQuit &&= !isSessionEnding()));
  return autoUpdater;
}

/** The updater quits again once its installer is under way. */
function installAndStart(updater: AppUpdater, quit: Electron.Event): void {
  quit.preventDefault();
  // The new version may start before this one has gone, and would hand its launch over to it.
  app.releaseSingleInstanceLock();
  // The windows have closed, so the app ends even if nothing could be installed.
  updater.once('error', () => {
    updater.autoInstallOnAppQuit = false;
    setImmediate(() => app.quit());
  });
  setImmediate(() => updater.quitAndInstall(true, true));
}
