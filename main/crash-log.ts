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
