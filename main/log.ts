import { join } from 'node:path';
import { app } from 'electron';
import { KnownSecrets } from '../shared/secrets/known-secrets.ts';
import { redactText } from '../shared/secrets/redact-text.ts';

/** The passwords that pages have sent, and what has passed to or from the keychain. */
export const logSecrets: KnownSecrets = new KnownSecrets();

let lastLine: Promise<void> = Promise.resolve();

/** Writes to the terminal and to `main.log` in the platform's log folder, with secrets masked. The logger loads on first use. */
export function logError(line: string): void {
  const masked = redactText(logSecrets.conceal(line));
  lastLine = import('electron-log/node').then(({ default: log }) => {
    // Otherwise it looks for a package.json by the working directory, and fails if there is none.
    log.transports.file.setAppName(app.name);
    log.transports.file.resolvePathFn = () => join(app.getPath('logs'), 'main.log');
    log.error('%s', masked);
  });
}

/** Resolves once the lines so far have been written, or could not be. */
export function flushLog(): Promise<void> {
  return lastLine.catch(() => {});
}
