import { isInstalled, outputOf } from './programs.ts';

/** Long enough for the bus to start a daemon on demand. */
const TIMEOUT_MS = 3000;

/**
 * Calls a method on Linux's session bus, with strings for arguments. Gives the words of the reply, or `undefined` if
 * none comes. It runs in another process, so that a daemon that hangs cannot stall main.
 */
export async function askBus(
  name: string,
  path: string,
  method: string,
  ...strings: string[]
): Promise<readonly string[] | undefined> {
  const [program, args] = (await isInstalled('gdbus'))
    ? ['gdbus', ['call', '--session', `--dest=${name}`, `--object-path=${path}`, `--method=${method}`, ...strings]]
    : ['dbus-send', ['--print-reply', `--dest=${name}`, path, method, ...strings.map((each) => `string:${each}`)]];
  return outputOf(program, args, TIMEOUT_MS).then(
    (reply) => reply.match(/[\w.-]+/g) ?? [],
    () => undefined,
  );
}
