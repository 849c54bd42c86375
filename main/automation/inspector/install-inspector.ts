import { app } from 'electron';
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
import { onShortcut, type Shortcut } from '../shortcut.ts';
import { createInspectorHost } from './inspector-host.ts';
import { relays, Summons } from './relays.ts';

const SHORTCUT: Shortcut = { letter: 'I', plainKey: 'F12' };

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
        if (change === 'opened') onShortcut(host?.map.nativeOf(window)?.browserWindow.webContents, SHORTCUT, close);
      });
    }
    void host.queue.submit({ type: 'open', scene: INSPECTOR_SCENE });
  };

  owners.events.listen('window', ({ window, change }) => {
    if (change !== 'opened') return;
    onShortcut(browserWindowOf(window)?.webContents, SHORTCUT, () => {
      summons.from(window);
      open();
    });
  });
  // A window that is still open would call Electron's quit off.
  app.on('before-quit', () => owners.lifecycle.hasExited && close());
}
