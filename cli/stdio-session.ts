import { type Readable, Writable } from 'node:stream';
import { SessionHost } from '../testing/session/session-host.ts';

/** Speaks one protocol for a session, and resolves when its input has ended. */
export type FrontEnd = (host: SessionHost, input: Readable, output: Writable) => Promise<void>;

/** Gives this process's stdio to a front end, and exits when that ends. A headless app runs in the same process. */
export async function runSession(folder: string, frontEnd: FrontEnd): Promise<never> {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  const output = new Writable({ write: (chunk: Buffer, _, done) => void write(chunk, () => done()) });
  // Whatever else prints, such as the app's `console.log`, would corrupt the protocol.
  stdout.write = stderr.write.bind(stderr);
  // Nobody is left to answer.
  stdout.on('error', () => process.exit(1));
  stderr.on('error', () => {});
  // A page outlives an error that nothing catches, so a headless app does too.
  process.on('uncaughtException', (error) => console.error('Uncaught', error));

  const host = new SessionHost(folder);
  await frontEnd(host, stdin, output);
  await host.request('close');
  await new Promise((resolve) => output.end(resolve));
  // A timer that the app has left would keep the process alive.
  process.exit(0);
}
