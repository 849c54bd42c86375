import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import type { ElectronApplication } from '@playwright/test';

/** A process that has not gone by then has hung. */
const EXIT_TIMEOUT_MS = 5000;

/** Ends an app without asking its windows, and waits until none of its processes is left. */
export async function endProcess(electron: ElectronApplication): Promise<void> {
  const child = electron.process();
  if (child.exitCode === null && child.signalCode === null) {
    // An app that is ending gives no answer.
    electron.evaluate(({ app }) => app.exit()).catch(() => {});
    await once(child, 'exit', { signal: AbortSignal.timeout(EXIT_TIMEOUT_MS) }).catch(() => {});
  }
  await killGroup(child);
  await electron.close();
}

/**
 * Kills a process group, and waits until it has gone. Electron's other processes outlive main, and go on writing to the
 * profile. They share its standard error, which must be a pipe, so that ends with the last of them.
 */
export async function killGroup({ pid, stderr, stdio }: ChildProcess): Promise<void> {
  if (pid === undefined || !stderr?.readable) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The last one has just gone.
  }
  await finished(stderr.resume(), { signal: AbortSignal.timeout(EXIT_TIMEOUT_MS) }).catch(() => {
    // A program that has left the group still holds the pipes.
    for (const stream of stdio) stream?.destroy();
  });
}
