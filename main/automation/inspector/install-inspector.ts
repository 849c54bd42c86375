import { app, type Input, type WebContents } from 'electron';
import {
  type InspectedMethods,
  INSPECTOR_LANE,
  INSPECTOR_SCENE,
} from '../../../shared/automation/inspector/protocol.ts';
import { closeWindow } from '../../../shared/host/close-window.ts';
import type { WindowOwners } from '../../../shared/host/window-host.ts';
import type { ServiceContext } from '../../services/context.ts';
import type { ElectronWindow } from '../../windows/electron-window.ts';
import { PageLinks } from '../page-links.ts';
import { createInspectorHost } from './inspector-host.ts';
import { relays, Summons } from './relays.ts';

/** Has the shortcut open the inspector from any of the app's windows. Nothing else runs until then. */
export function installInspector({ owners, browserWindowOf }: ServiceContext): void {
  const pages = new PageLinks<InspectedMethods>(owners, INSPECTOR_LANE);
  const summons = new Summons();
  let host: WindowOwners<ElectronWindow> | undefined;

  const close = (): void => host?.registry.all.forEach(({ id }) => host && closeWindow(host, id));
  const open = (): void => {
    if (!host) {
      host = createInspectorHost(owners.platform, relays(owners, pages, summons));
      host.events.listen('window', ({ window, change }) => {
        if (change === 'opened') onShortcut(host?.map.nativeOf(window)?.browserWindow.webContents, close);
      });
    }
    void host.queue.submit({ type: 'open', scene: INSPECTOR_SCENE });
  };

  owners.events.listen('window', ({ window, change }) => {
    if (change !== 'opened') return;
    onShortcut(browserWindowOf(window)?.webContents, () => {
      summons.from(window);
      open();
    });
  });
  // A window that is still open would call Electron's quit off.
  app.on('before-quit', () => owners.lifecycle.hasExited && close());
}

/** The page never hears of the keys. */
function onShortcut(contents: WebContents | undefined, pressed: () => void): void {
  contents?.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || !isShortcut(input)) return;
    event.preventDefault();
    if (!input.isAutoRepeat) setImmediate(pressed);
  });
}

function isShortcut({ key, code, control, meta, shift, alt }: Input): boolean {
  if (key === 'F12') return !control && !meta && !shift && !alt;
  // On a layout without Latin letters, the key's place decides.
  const isI = /^[ -~]$/.test(key) ? key.toLowerCase() === 'i' : code === 'KeyI';
  return isI && shift && !alt && (process.platform === 'darwin' ? meta : control);
}
