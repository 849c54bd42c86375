import { join } from 'node:path';
import { app, utilityProcess } from 'electron';
import { unwrap } from '../../shared/errors.ts';
import { Channel } from '../../shared/host/channel.ts';
import { type Utility, type UtilityHandlers, utilityOf } from '../../shared/utility.ts';
import { logError } from '../log.ts';
import { STRAY_EXCEPTION, UNCAUGHT, type UtilityCall } from './utility-call.ts';

/** What the build puts in place of a `*.utility.ts` module in main. A call starts the process if it is not running. */
export function connectUtility(name: string, script: string): Utility<UtilityHandlers> {
  let running: Channel | undefined;
  const start = (): Channel => {
    const child = utilityProcess.fork(join(app.getAppPath(), script), [], { serviceName: `${name} utility` });
    const channel = new Channel(
      {
        post: (batch) => child.postMessage(batch),
        listen: (receive) => void child.on('message', receive),
        close: () => void child.kill(),
      },
      {
        answer({ method, input }) {
          if (method === UNCAUGHT) logError(`Uncaught in the utility process "${name}": ${String(input)}`);
        },
      },
    );
    let isQuitting = false;
    const quitting = (): void => void (isQuitting = true);
    app.once('will-quit', quitting);
    child.once('exit', (code) => {
      app.off('will-quit', quitting);
      running = undefined;
      const message = `The utility process "${name}" stopped, with exit code ${code}.`;
      if (!isQuitting) logError(message);
      channel.close({ code: 'failed', message });
    });
    return channel;
  };
  return utilityOf(async (method, input, { window, signal, emit, drain }) => {
    // Electron starts no process before then, and an app's main code may ask for a secret as it loads.
    await app.whenReady();
    const call: UtilityCall = { input, window };
    const result = await (running ??= start()).call(method, call, { signal, onProgress: emit, onDrain: drain });
    // Thrown as it was in the process, so that it is logged and kept from the page like one of main's own.
    if (result.status === 'failure' && result.error.details === STRAY_EXCEPTION) throw new Error(result.error.message);
    return unwrap(result);
  });
}
