import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { app, dialog } from 'electron';
import * as z from 'zod/mini';
import { messageOf } from '../shared/errors.ts';
import { logError } from './log.ts';

const manifest = z.object({ appId: z.optional(z.string()) });

/** The AppImage that this app runs from. One that another AppImage has started inherits that one's variables. */
export function ownAppImage(): string | undefined {
  const { APPDIR, APPIMAGE } = process.env;
  return APPDIR && process.execPath.startsWith(join(APPDIR, sep)) ? APPIMAGE : undefined;
}

/** What a packaged app must do before Electron is ready. */
export function preparePackagedApp(): void {
  if (!app.isPackaged) return;
  // No fuse covers these. With them, any program could work the app, and have its secrets and its permissions.
  for (const name of ['remote-debugging-port', 'remote-debugging-pipe']) app.commandLine.removeSwitch(name);
  if (process.platform !== 'win32') return;
  // Windows shows notifications, and groups windows with a pinned shortcut, by the id that the installer gave that.
  const { appId } = z.parse(manifest, JSON.parse(readFileSync(join(app.getAppPath(), 'package.json'), 'utf8')));
  if (appId !== undefined) app.setAppUserModelId(appId);
}

/** An AppImage's launcher silently turns the sandbox off where the system denies it one. Resolves if the app may run. */
export async function requireSandboxOrConsent(profile: string): Promise<void> {
  const consent = join(profile, 'run-without-sandbox');
  if (ownAppImage() === undefined || !app.commandLine.hasSwitch('no-sandbox') || existsSync(consent)) return;
  // With no window, Electron delivers the answer only at its next task, which can be ten seconds away.
  const ticking = setInterval(() => {}, 50);
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'No sandbox',
    message: `Run ${app.name} without its sandbox?`,
    detail:
      'This system does not let an AppImage use one. Without it, a harmful document or web page could more easily ' +
      'reach your files. A copy that is installed from a package, such as a deb, keeps its sandbox.',
    buttons: ['Quit', 'Always run without it'],
    defaultId: 0,
    cancelId: 0,
  });
  clearInterval(ticking);
  if (response === 0) return new Promise(() => app.exit());
  await writeFile(consent, '').catch((error: unknown) => logError(`The answer was not saved: ${messageOf(error)}`));
}
