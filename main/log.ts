import { join } from 'node:path';
import { app } from 'electron';

let lastLine: Promise<void> = Promise.resolve();

/** Writes to the terminal and to `main.log` in the platform's log folder. The logger loads on first use. */
export function logError(line: string): void {
  lastLine = import('electron-log/node').then(({ default: log }) => {
    // Otherwise it looks for a package.json by the working directory, and fails if there is none.
    log.transports.file.setAppName(app.name);
    log.transports.file.resolvePathFn = () => join(app.getPath('logs'), 'main.log');
    log.error('%s', line);
  });
}

/** Resolves once the lines so far have been written, or could not be. */
export function flushLog(): Promise<void> {
  return lastLine.catch(() => {});
}
