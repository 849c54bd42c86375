import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { CHANNEL_POINTER, DEVELOPMENT_BUILD } from '../../shared/automation/protocol.ts';
import { connectToApp } from '../../testing/remote/connect.ts';
import type { RemoteApp } from '../../testing/remote/remote-app.ts';

const ROOT = join(import.meta.dirname, '../..');

/** A copy of one of this repository's apps, to edit under `casement dev`. */
export class DevRun {
  readonly folder: string;
  /** What the command has printed. */
  output = '';
  /** Gives the command's exit code. */
  exited: Promise<number | null> = Promise.resolve(null);
  readonly #temporary: string;
  readonly #command: string;
  #child: ChildProcess | undefined;

  /** Copies the app into a temporary folder. */
  constructor(app: string, temporary: string, command = join(ROOT, 'cli/casement.js')) {
    this.#command = command;
    this.folder = join(temporary, 'my äpp');
    this.#temporary = temporary;
    cpSync(join(ROOT, app), this.folder, { recursive: true, filter: (path) => basename(path) !== '.casement' });
    symlinkSync(join(ROOT, 'node_modules'), join(this.folder, 'node_modules'), 'junction');
  }

  start(env: NodeJS.ProcessEnv, options: readonly string[] = [], passed: readonly string[] = []): void {
    const args = [
      this.#command,
      'dev',
      ...options,
      '--',
      `--user-data-dir=${join(this.#temporary, 'profile')}`,
      ...passed,
    ];
    const child = spawn(process.execPath, args, {
      cwd: this.folder,
      env: { ...env, TMPDIR: this.#temporary },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.#child = child;
    // The app shares the pipes, so they close only when it has gone too.
    this.exited = once(child, 'close').then(() => child.exitCode);
  }

  /** Waits until an app is running, and connects to it. */
  async connect(): Promise<RemoteApp> {
    while (this.#child?.exitCode === null && !this.#child.killed) {
      const app = await connectToApp(join(this.folder, DEVELOPMENT_BUILD, CHANNEL_POINTER)).catch(() => undefined);
      if (app) return app;
      await delay(25);
    }
    throw new Error(`casement dev has ended:\n${this.output}`);
  }

  edit(file: string, before: string, after: string): void {
    const path = join(this.folder, file);
    const text = readFileSync(path, 'utf8');
    if (!text.includes(before)) throw new Error(`${file} has no ${before}`);
    writeFileSync(
      path,
      text.replace(before, () => after),
    );
  }

  /** Sends the command a signal, and gives its exit code. */
  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.#child?.kill(signal);
    return this.exited;
  }
}
