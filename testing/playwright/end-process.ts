import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import type { ElectronApplication } from '@playwright/test';

/** A process that has not gone by then has hung. */
const EXIT_TIMEOUT_MS = 5000;

/** Ends an app without asking its windows, and waits until none of its processes is left. */
export async function endProcess(electron: ElectronApplication): Promise<void> {
  const child = electron.process();
  if (isRunning(child)) {
    // An app that is ending gives no answer.
    electron.evaluate(({ app }) => app.exit()).catch(() => {});
    await once(child, 'exit', { signal: AbortSignal.timeout(EXIT_TIMEOUT_MS) }).catch(() => {});
  }
  await killGroup(child);
  await electron.close();
}

/**
 * Kills a process group, and waits until it has gone. Electron's other processes outlive main, and go on writing to the
 * profile. They share its output, which must be piped, so that ends with the last of them.
 */
export async function killGroup(child: ChildProcess): Promise<void> {
  const pipes = [child.stdout, child.stderr].filter((pipe) => pipe !== null).filter(({ readable }) => readable);
  if (child.pid === undefined || pipes.length === 0) return;
  try {
    if (process.platform !== 'win32') process.kill(-child.pid, 'SIGKILL');
    // Windows soon gives the id of a process that has ended to another.
    else if (isRunning(child)) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  } catch {
    // The last one has just gone.
  }
  const signal = AbortSignal.timeout(EXIT_TIMEOUT_MS);
  // A program that has left the group may hold a pipe for good.
  await Promise.all(pipes.map((pipe) => finished(pipe.resume(), { signal }).catch(() => pipe.destroy())));
}

function isRunning({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode === null && signalCode === null;
}
