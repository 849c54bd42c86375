import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { messageOf } from '../../shared/errors.ts';
import type { Accessibility, Electron } from './benchmark.ts';
import { DevToolsPipe } from './devtools-pipe.ts';
import { Page } from './page.ts';

const EXIT_TIMEOUT_MS = 5000;
const LOG_TAIL_LENGTH = 1500;

export interface Launch {
  /** Names the app in errors. */
  readonly name: string;
  /** The app's folder, then its own arguments. */
  readonly args: readonly string[];
  readonly accessibility: Accessibility;
  /** The default is 1. */
  readonly scale?: number;
}

/** Runs an app with a fresh profile for as long as `work` takes. */
export async function withApp<Result>(
  { executable, switches, env }: Electron,
  { name, args, accessibility, scale = 1 }: Launch,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const profile = await mkdtemp(join(tmpdir(), 'casement-bench-'));
  const own = [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    `--force-device-scale-factor=${scale}`,
    // Left alone, Chromium follows the desktop, which may have a screen reader's bus running.
    accessibility === 'on' ? '--force-renderer-accessibility' : '--disable-renderer-accessibility',
  ];
  const child = spawn(executable, [...args, ...switches, ...own], {
    // Editors built on Electron can leave this set, which would make the app start as plain Node.
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  // A signal ends this process without running the `finally` below.
  const stop = (): void => void child.kill();
  process.once('exit', stop);
  let log = '';
  const record = (text: string): void => void (log = (log + text).slice(-LOG_TAIL_LENGTH));
  child.stderr?.setEncoding('utf8').on('data', record);
  child.on('error', (error) => record(error.message));
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  try {
    const [, , , output, input] = child.stdio;
    if (!(output instanceof Writable && input instanceof Readable)) throw new Error('The DevTools pipe did not open.');
    return await work(await Page.attach(new DevToolsPipe(output, input)));
  } catch (cause) {
    const output = log === '' ? '' : `\nIts last output:\n${log}`;
    throw new Error(`${name}, accessibility ${accessibility}: ${messageOf(cause)}${output}`, { cause });
  } finally {
    process.off('exit', stop);
    stop();
    const timer = setTimeout(() => child.kill('SIGKILL'), EXIT_TIMEOUT_MS);
    await exited;
    clearTimeout(timer);
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
