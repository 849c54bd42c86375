import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const DESTINATION = '--dest=org.freedesktop.secrets';
const TIMEOUT_MS = 5000;

/** Calls the Secret Service through whichever of the two usual D-Bus clients is installed. */
async function call(path: string, method: string, ...strings: string[]): Promise<string> {
  const run = (program: string, ...args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(program, args, { timeout: TIMEOUT_MS });
  const typed = strings.map((text) => `string:${text}`);
  const { stdout } = await run('dbus-send', '--session', '--print-reply', DESTINATION, path, method, ...typed).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      return run('gdbus', 'call', '--session', DESTINATION, `--object-path=${path}`, `--method=${method}`, ...strings);
    },
  );
  return stdout;
}

/** Whether the default keyring on Linux is locked, which keytar cannot tell. `undefined` if no Secret Service answers. */
export async function isKeyringLocked(): Promise<boolean | undefined> {
  try {
    const alias = await call('/org/freedesktop/secrets', 'org.freedesktop.Secret.Service.ReadAlias', 'default');
    const keyring = /["'](\/[\w/]+)["']/.exec(alias)?.[1];
    // A new user has no keyring until the first secret is stored.
    if (!keyring) return false;
    const property = ['org.freedesktop.Secret.Collection', 'Locked'];
    return /\btrue\b/.test(await call(keyring, 'org.freedesktop.DBus.Properties.Get', ...property));
  } catch {
    return undefined;
  }
}
