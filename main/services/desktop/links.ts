import { spawn } from 'node:child_process';
import { shell } from 'electron';
import type { App } from '../../../shared/app.ts';
import { AVAILABLE, type Availability, unavailable } from '../../../shared/capabilities.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { allowedUrl } from '../../../shared/link-rules.ts';
import { PLATFORM, requireAvailable } from './platform.ts';
import { isInstalled } from './programs.ts';

/** On some desktops xdg-open runs for as long as the browser does. One that has not failed by now has opened the link. */
const STILL_RUNNING_MS = 3000;
const XDG_NO_HANDLER = 3;

export async function probeLinks(): Promise<Availability> {
  return PLATFORM !== 'linux' || (await isInstalled('xdg-open'))
    ? AVAILABLE
    : unavailable('xdg-open is not installed.');
}

/** Opens URLs in the user's own apps. */
export function linkService(app: App): ServiceHandlers {
  return {
    'links.open': async (text) => {
      const url = allowedUrl(text, app.desktop?.linkSchemes);
      requireAvailable(await probeLinks());
      await (PLATFORM === 'linux' ? xdgOpen(url) : shell.openExternal(url));
    },
  };
}

/** On Linux, `shell.openExternal` succeeds without waiting to hear how xdg-open fared. */
export function xdgOpen(url: string): Promise<void> {
  // Electron sets these two for itself, and the browser must not inherit them.
  const { CHROME_DESKTOP: _, ORIGINAL_XDG_CURRENT_DESKTOP: desktop, ...env } = process.env;
  if (desktop) env.XDG_CURRENT_DESKTOP = desktop;
  return new Promise((resolve, reject) => {
    const child = spawn('xdg-open', [url], { env, detached: true, stdio: 'ignore' });
    child.unref();
    setTimeout(resolve, STILL_RUNNING_MS).unref();
    child.once('error', reject).once('exit', (code, signal) => {
      if (code === 0) resolve();
      else if (code === XDG_NO_HANDLER) reject(new ServiceError('unavailable', 'No app opens this kind of link.'));
      else reject(new ServiceError('failed', `The link did not open: xdg-open ended with ${code ?? signal}.`));
    });
  });
}
