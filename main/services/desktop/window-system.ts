import type { HostCapabilitySummary } from '../../../shared/capabilities.ts';
import type { Platform } from '../../../shared/input.ts';

/** What decides whether Electron on Linux speaks X11 or Wayland. */
export interface OzoneChoice {
  /** The values of `--ozone-platform` and `--ozone-platform-hint`, or empty. */
  readonly platform: string;
  readonly hint: string;
  readonly sessionType: string | undefined;
  readonly electronMajor: number;
}

export function windowSystem(platform: Platform, ozone: OzoneChoice): HostCapabilitySummary['windows']['system'] {
  if (platform !== 'linux') return platform === 'mac' ? 'cocoa' : 'win32';
  // Since Electron 38 there is no hint, and the session decides.
  const choice = ozone.platform || (ozone.electronMajor >= 38 ? 'auto' : ozone.hint);
  if (choice === 'wayland' || choice === 'headless') return choice;
  return choice === 'auto' && ozone.sessionType === 'wayland' ? 'wayland' : 'x11';
}
