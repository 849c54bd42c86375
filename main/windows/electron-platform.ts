import type { HostPlatform } from '../../shared/host/window-host.ts';
import { logError } from '../log.ts';
import { currentAppearance } from '../services/theme.ts';
import { ElectronWindow } from './electron-window.ts';

/** The desktop, as the window host sees it. */
export const electronPlatform: HostPlatform<ElectronWindow> = {
  name: process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux',
  appearance: currentAppearance,
  log: logError,
  createWindow: (scene, report) => new ElectronWindow(scene, report),
};
