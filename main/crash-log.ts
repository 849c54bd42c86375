import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { app } from 'electron';
import { logError } from './log.ts';

/** Logs what would otherwise reach only a terminal, which a packaged app does not have. The window host logs its own pages' crashes. */
export function logCrashes(): void {
  // A monitor, unlike a handler, leaves Electron's error dialog and the app's own handler as they are.
  process.on('uncaughtExceptionMonitor', (error) => logError(`Uncaught in main: ${inspect(error)}`));
  process.on('unhandledRejection', (reason) => logError(`Unhandled rejection in main: ${inspect(reason)}`));

  let isQuitting = false;
  app.once('will-quit', () => (isQuitting = true));
  const ended = (what: string, { reason, exitCode }: Electron.RenderProcessGoneDetails): void => {
    if (!isQuitting && reason !== 'clean-exit') logError(`${what} ended: ${reason}, with exit code ${exitCode}.`);
  };
  app.on('child-process-gone', (_, details) => ended(`The process "${details.name ?? details.type}"`, details));
  app.on('render-process-gone', (_, contents, details) => {
    if (contents.getType() === 'webview') ended("A web view's process", details);
  });
}

/** A process that crashes in native code cannot log that, so it leaves a file which the next launch finds. */
export function logLastCrash(profile: string): void {
  const marker = join(profile, 'running');
  if (existsSync(marker)) logError('The last run did not quit: main crashed or was killed, or the system went down.');
  try {
    writeFileSync(marker, '');
  } catch {
    // A profile that cannot be written has no log either.
    return;
  }
  const unmark = (): void => {
    // Only once, because an update may have started the next run by the time that this one has gone.
    app.off('will-quit', unmark).off('quit', unmark);
    try {
      rmSync(marker, { force: true });
    } catch {
      // An exception here would hold up the quit with a dialog.
    }
  };
  app.on('will-quit', unmark).on('quit', unmark);
}
