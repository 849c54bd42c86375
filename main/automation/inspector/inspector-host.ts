import { basename, join } from 'node:path';
import { writeFile } from 'atomically';
import { app, type BrowserWindow, dialog } from 'electron';
import { inspectorApp } from '../../../shared/automation/inspector/contract.ts';
import type { ChannelHandlers } from '../../../shared/channels.ts';
import { Cancelled, messageOf, ServiceError } from '../../../shared/errors.ts';
import type { HostPlatform, WindowStorage } from '../../../shared/host/platform.ts';
import { createWindowHost, type WindowOwners } from '../../../shared/host/window-host.ts';
import type { Placement } from '../../../shared/windows.ts';
import { logError } from '../../log.ts';
import { clipboardService } from '../../services/clipboard.ts';
import { queueDialog } from '../../services/dialog-queue.ts';
import { watchAppearance } from '../../services/theme.ts';
import type { ElectronWindow } from '../../windows/electron-window.ts';
import { WindowFactory } from '../../windows/window-factory.ts';
import type { Relays } from './relays.ts';
import { sourceFolder } from './source-folder.ts';

/** A window host for the inspector alone. It writes nothing to the profile, and its last window ends nothing. */
export function createInspectorHost(
  platform: HostPlatform<ElectronWindow>,
  relays: Relays,
): WindowOwners<ElectronWindow> {
  const factory = new WindowFactory(false, () => []);
  const host = createWindowHost<ElectronWindow>(inspectorApp, {
    ...platform,
    storage: placementInMemory(),
    settingsFile: () => ({ read: () => undefined, async write() {}, setAside() {} }),
    createWindow: (spec, report) => factory.create(spec, report),
    // The host would refuse to open the inspector again.
    exit: () => void (host.lifecycle.hasExited = false),
  });
  watchAppearance(() => host.preferences.publishAppearance());
  host.bridge.provide({ ...clipboardService(), 'page.setMenu'() {}, 'page.showMenu'() {} });
  const channels: ChannelHandlers<typeof inspectorApp> = {
    ...relays,
    save: ({ name, source }, { window, signal }) =>
      queueDialog(host.map.nativeOf(window)?.browserWindow, signal, (parent) => saveTest(parent, name, source)),
  };
  host.bridge.provideChannels(inspectorApp, channels, logError);
  return host;
}

/** The dialog starts in the app's source folder, from which the test's imports lead. */
async function saveTest(parent: BrowserWindow, name: string, source: string): Promise<string> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    title: 'Save Test',
    defaultPath: join(sourceFolder(app.getAppPath(), process.env), basename(name)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) throw new Cancelled();
  await writeFile(filePath, source).catch((error: unknown) => {
    throw new ServiceError('failed', messageOf(error));
  });
  return basename(filePath);
}

function placementInMemory(): WindowStorage {
  let last: Placement | undefined;
  return {
    load: () => [],
    save() {},
    remove() {},
    setAside() {},
    placementOf: () => last,
    savePlacement: (_, placement) => void (last = placement),
  };
}
