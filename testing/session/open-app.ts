import { join } from 'node:path';
import { CHANNEL_POINTER, DEVELOPMENT_BUILD } from '../../shared/automation/protocol.ts';
import { DriverError } from '../driver/errors.ts';
import { HeadlessApp } from '../headless-app.ts';
import { connectToApp } from '../remote/connect.ts';
import type { RemoteApp } from '../remote/remote-app.ts';
import { loadApp } from './load-app.ts';
import type { Params } from './methods.ts';
import { Reporter } from './reporter.ts';
import { SessionError } from './session-error.ts';

/** The app that a session is driving. */
export class OpenApp {
  readonly reporter: Reporter;
  /** Work was still running when the last wait ended. */
  pending = false;
  #waitEnds = 0;

  private constructor(
    readonly app: HeadlessApp | RemoteApp,
    /** What was opened, for the caller. */
    readonly summary: string,
    /** The scene to open if the caller names none. A running app already has its windows. */
    readonly firstScene?: string,
    private readonly unload?: () => Promise<void>,
  ) {
    this.reporter = new Reporter(app);
    // Each step of a driver settles, and fails a test if that takes long. An agent must instead be answered, and told.
    const settle = app.settle.bind(app);
    app.settle = async (): Promise<void> => {
      this.pending = false;
      await settle({ timeout: Math.max(this.#waitEnds - performance.now(), SHORTEST_WAIT_MS) }).catch(
        (error: unknown) => {
          if (!(error instanceof DriverError && error.reason === 'timeout')) throw error;
          this.pending = true;
        },
      );
    };
  }

  static async start(folder: string, mode: Params<'open'>['mode']): Promise<OpenApp> {
    const build = join(folder, DEVELOPMENT_BUILD);
    const pointer = process.env.CASEMENT_CHANNEL ?? join(build, CHANNEL_POINTER);
    const running = mode === 'headless' ? undefined : await connectToApp(pointer);
    if (running) return new OpenApp(running, 'Attached to the running app. What you do happens on its real desktop.');
    if (mode === 'running')
      throw new SessionError(
        'not-running',
        `No development build of this app is running. Run "casement build --development" and start Electron on ${build}, or open it headless.`,
      );
    const { app, programs, unload } = await loadApp(folder);
    const summary = `Started the app headless. Scenes: ${Object.keys(app.scenes).join(', ')}.`;
    return new OpenApp(new HeadlessApp(app, programs, {}), summary, app.primary, unload);
  }

  /** From now, all the settling of one request together takes no longer than this. */
  limitWait(milliseconds: number): void {
    this.#waitEnds = performance.now() + milliseconds;
  }

  /** Discards a headless app, and only lets go of a running one. */
  async close(): Promise<void> {
    await this.app.close();
    await this.unload?.();
  }
}

/** Long enough for an idle app to say that it is. */
const SHORTEST_WAIT_MS = 50;
