import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { app as electron } from 'electron';
import type { App } from '../shared/app.ts';
import type { AnyChannelHandlers, OptionsWithChannels } from '../shared/channels.ts';
import { systemClock } from '../shared/clock.ts';
import type { FileGrant } from '../shared/files.ts';
import { requestQuit } from '../shared/host/held-close.ts';
import { restoreWindows } from '../shared/host/open-window.ts';
import { createWindowHost, type WindowOwners } from '../shared/host/window-host.ts';
import { ensureWindow, showPrimaryScene } from '../shared/host/window-requests.ts';
import { type AppHost, createAppHost, guarded } from './app-host.ts';
import { logCrashes, logLastCrash } from './crash-log.ts';
import { denyByDefault } from './default-guards.ts';
import { firstLaunch, mainExtensions } from './extension.ts';
import { offerToRestartHungPages } from './hung-pages.ts';
import { Launches } from './launches.ts';
import { flushLog, logError, logSecrets } from './log.ts';
import { installDefaultMenu } from './menus/menu-service.ts';
import { ownAppImage, preparePackagedApp, requireSandboxOrConsent } from './packaged.ts';
import type { ServiceContext } from './services/context.ts';
import { ELECTRON_MAJOR, PLATFORM } from './services/desktop/platform.ts';
import { finishFileWrites } from './services/files/write-service.ts';
import { Grants } from './services/grants.ts';
import { desktopServices } from './services/index.ts';
import { settingsFile } from './services/settings-file.ts';
import { currentAppearance, followTheme } from './services/theme.ts';
import { quitAtSessionEnd } from './session-end.ts';
import { flushStoredFiles } from './storage/stored-file.ts';
import { WindowFiles } from './storage/window-files.ts';
import type { WebViewPolicy } from './web-views/policy.ts';
import { webViewService } from './web-views/service.ts';
import type { ElectronWindow } from './windows/electron-window.ts';
import { allowOrigins, lockDownSession } from './windows/session.ts';
import { WindowFactory } from './windows/window-factory.ts';
import { followZoom } from './windows/zoom.ts';

export interface AppOptions {
  /**
   * Called for each file that the system asks the app to open: on the command line of this launch or a later one or,
   * on macOS, through Finder. A launch with files does not open the primary scene.
   */
  openFile?(this: void, file: FileGrant, host: AppHost): unknown;
  /** Whether to keep a hidden window ready, at the cost of one process. By default an app with several scenes does. */
  readonly spare?: boolean;
  /** A handler for each of the app's channels. */
  readonly channels?: AnyChannelHandlers;
  /** What web views may do. By default they show bundled pages and nothing else. */
  readonly webViews?: WebViewPolicy;
}

/** Starts an app. Call it once, at the top level of `main.ts`. */
export function runApp<A extends App>(app: A, ...options: OptionsWithChannels<NoInfer<A>, AppOptions>): AppHost;
export function runApp(
  app: App,
  { openFile, channels = {}, webViews = {}, spare = Object.keys(app.scenes).length > 1 }: AppOptions = {},
): AppHost {
  logCrashes();
  preparePackagedApp();
  denyByDefault();
  allowOrigins(Object.values(app.scenes));
  const launches = new Launches(app.schemes);
  if (!launches.isFirstInstance) electron.exit();
  installDefaultMenu();

  const grants = new Grants();
  const profile = electron.getPath('userData');
  const factory = new WindowFactory(spare && !electron.commandLine.hasSwitch('no-spare'), () =>
    owners.registry.all.flatMap(({ id }) => owners.map.nativeOf(id) ?? []),
  );
  const owners: WindowOwners<ElectronWindow> = createWindowHost(app, {
    name: PLATFORM,
    clock: systemClock,
    storage: new WindowFiles(profile, grants, logError),
    appearance: currentAppearance,
    settingsFile: (name) => settingsFile(join(profile, `${name}.json`), logError),
    log: logError,
    logSecrets,
    createWindow: (spec, report) => factory.create(spec, report),
    exit() {
      factory.stop();
      exitOnceSaved(launches);
    },
  });
  const { bridge, events, lifecycle } = owners;
  bridge.provideChannels(app, channels, logError);
  const context: ServiceContext = {
    app,
    owners,
    grants,
    profile,
    browserWindowOf: (id) => owners.map.nativeOf(id)?.browserWindow,
  };

  const started = launches.isFirstInstance ? electron.whenReady() : new Promise<never>(() => {});
  const ready = started.then(async () => {
    lockDownSession();
    await requireSandboxOrConsent(profile);
    logLastCrash(profile);
    followTheme(owners.preferences);
    followZoom(owners.preferences);
    bridge.provide(desktopServices(context));
    bridge.provide(webViewService(context, webViews));
    offerToRestartHungPages(context);
    restoreWindows(owners);
  });
  const host = createAppHost(owners, ready, grants);
  for (const extend of mainExtensions) extend(context, ready);

  void ready.then(() => {
    const open = guarded((path: string) => openFile?.(grants.issue(path), host));
    launches.deliverTo((items) => {
      if (firstLaunch.isRepeat) {
        firstLaunch.isRepeat = false;
        return ensureWindow(owners);
      }
      for (const item of items) {
        if ('link' in item) events.publish({ type: 'route', url: item.link });
        else open(item.file);
      }
      const hasFiles = openFile !== undefined && items.some((item) => 'file' in item);
      // If the files have opened nothing, the app would be running with no window.
      setImmediate(() => (hasFiles ? ensureWindow(owners) : showPrimaryScene(owners)));
    });
    electron.on('activate', (_, hasVisibleWindows) => {
      const { primary } = owners.registry;
      if (primary && !hasVisibleWindows) void host.windows.focus(primary.id);
      else ensureWindow(owners);
    });
  });

  // The host ends the app itself. Electron's own rule counts the spare, and windows that have closed but still linger.
  electron.on('window-all-closed', () => {});
  quitAtSessionEnd(() => requestQuit(owners));
  electron.on('before-quit', (event) => {
    if (!lifecycle.hasExited) void requestQuit(owners);
    if (!isSaved) event.preventDefault();
  });
  return host;
}

let isSaved = false;

/** A disk that does not answer must not keep the app from ending. */
const SAVE_TIMEOUT_MS = 10_000;

function exitOnceSaved(launches: Launches): void {
  // Electron 33.2 frees an object twice, and crashes, if the app ends before a collection has finished with it.
  // With this flag V8 finishes at once.
  if (ELECTRON_MAJOR === 33) setFlagsFromString('--optimize-for-size');
  // A launch that reaches an app on its way out would be lost, so it starts the app again.
  launches.deliverTo((items) => {
    const args = items.map((item) => ('link' in item ? item.link : item.file));
    const switches = process.argv.filter((argument) => /^--(user-data-dir=|no-sandbox$)/.test(argument));
    // An AppImage's own executable goes with its mount.
    electron.relaunch({
      execPath: ownAppImage() ?? process.execPath,
      args: [...(process.defaultApp ? [electron.getAppPath()] : []), ...switches, ...args],
    });
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, SAVE_TIMEOUT_MS));
  const saved = Promise.all([flushStoredFiles(), finishFileWrites()]).then(flushLog);
  void Promise.race([saved, timeout]).then(() => {
    isSaved = true;
    // Electron ignores a quit that is asked for while it is still handling the one that was put off.
    setImmediate(() => electron.quit());
  });
}
