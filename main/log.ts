import { join } from 'node:path';
import { app } from 'electron';

/** Writes to the terminal and to `main.log` in the platform's log folder. The logger loads on first use. */
export function logError(line: string): void {
  void import('electron-log/node').then(({ default: log }) => {
    log.transports.file.resolvePathFn = () => join(app.getPath('logs'), 'main.log');
    log.error('%s', line);
  });
}
