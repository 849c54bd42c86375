import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import {
  COMMAND_FD,
  type DevAppMethods,
  type DevCommandMethods,
  type DevState,
} from '../../shared/automation/dev-protocol.ts';
import { linePort } from '../../shared/automation/line-port.ts';
import { type Client, clientOf, serve } from '../../shared/host/automation/serve.ts';

export interface AppLaunch {
  readonly executable: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** How an app ended. */
export interface AppExit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** Main waits 5 s for a page that has hung. An app that has not ended after this long has hung itself. */
const PATIENCE_MS = 10_000;

/** One run of Electron under `casement dev`. */
export class AppProcess {
  readonly exited: Promise<AppExit>;
  /** Whether its main code loaded, and it was the only instance. */
  hasStarted = false;
  /** Whether it has been told to end, and has not refused. */
  isEnding = false;
  readonly #child: ChildProcess;
  readonly #pipe: Socket;
  readonly #call: Client<DevAppMethods>;
  #killTimer: NodeJS.Timeout | undefined;

  constructor({ executable, args, env }: AppLaunch) {
    // In a group of its own, Ctrl+C does not reach the pages before they have sent their checkpoints.
    const detached = process.platform !== 'win32';
    // On Windows, an app that is reading from a plain pipe cannot write to it.
    const child = spawn(executable, args, { env, detached, stdio: ['ignore', 'inherit', 'inherit', 'overlapped'] });
    // What cannot be sent is for an app that is ending, which `exited` reports.
    this.#pipe = (child.stdio[COMMAND_FD] as Socket).setEncoding('utf8').on('error', () => {});
    const channel = serve<DevCommandMethods>(linePort(this.#pipe), { started: () => void (this.hasStarted = true) });
    this.#child = child;
    this.#call = clientOf(channel);
    this.exited = new Promise<AppExit>((resolve, reject) => {
      child.once('error', reject).once('exit', (code, signal) => resolve({ code, signal }));
    }).finally(() => {
      clearTimeout(this.#killTimer);
      channel.close();
      this.#pipe.destroy();
    });
  }

  show(state: DevState): void {
    this.#call('show', state).catch(() => {});
  }

  /** Has it end so that the next run resumes it. If work would be lost, the user is asked, and may refuse. */
  async endForRestart(onAsking: () => void): Promise<'ending' | 'refused'> {
    this.#expectEnd();
    const onProgress = (): void => {
      clearTimeout(this.#killTimer);
      onAsking();
    };
    const answer = await this.#call('endForRestart', undefined, { onProgress }).catch(() => 'ending' as const);
    this.#expectEnd();
    if (answer === 'refused') {
      clearTimeout(this.#killTimer);
      this.isEnding = false;
    }
    return answer;
  }

  /** Has it store its windows and end, without asking. */
  end(): void {
    this.#expectEnd();
    this.#pipe.end();
  }

  #expectEnd(): void {
    this.isEnding = true;
    clearTimeout(this.#killTimer);
    this.#killTimer = setTimeout(() => this.#child.kill('SIGKILL'), PATIENCE_MS).unref();
  }
}
