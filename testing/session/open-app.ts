import { join } from 'node:path';
import { CHANNEL_POINTER, DEVELOPMENT_BUILD, ENVIRONMENT } from '../../shared/automation/protocol.ts';
import { redactText } from '../../shared/secrets/redact-text.ts';
import { DriverError } from '../driver/errors.ts';
import { HeadlessApp } from '../headless-app.ts';
import { connectToApp } from '../remote/connect.ts';
import type { RemoteApp } from '../remote/remote-app.ts';
import type { Params } from './methods.ts';
import { oneLine, quote } from './quote.ts';
import { Reporter } from './reporter.ts';
import { SessionError } from './session-error.ts';

/** Long enough for an idle app to say that it is. */
const SHORTEST_WAIT_MS = 50;
const MAX_LOG_LINES = 10;
const MAX_NOTE_LENGTH = 1000;

/** The app that a session is driving. */
export class OpenApp {
  readonly reporter: Reporter;
  /** Work was still running when the last wait ended. */
  pending = false;
  #waitEnds = 0;
  #dialogsTold = 0;
  readonly #failedDialogs: string[] = [];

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
    app.afterStep = async (): Promise<void> => {
      try {
        await app.settle({ timeout: Math.max(this.#waitEnds - performance.now(), SHORTEST_WAIT_MS) });
        this.pending = false;
      } catch (error) {
        if (!(error instanceof DriverError) || (error.reason !== 'timeout' && error.reason !== 'dialog')) throw error;
        this.pending = true;
        if (error.reason === 'timeout') return;
        this.#failedDialogs.push(error.message.replaceAll('Call answerDialog', 'Use answer-dialog'));
        await app.afterStep();
      }
    };
  }

  static async start(folder: string, mode: Params<'open'>['mode']): Promise<OpenApp> {
    const pointer = process.env[ENVIRONMENT.pointer] ?? join(folder, DEVELOPMENT_BUILD, CHANNEL_POINTER);
    const running = mode === 'headless' ? undefined : await connectToApp(pointer);
    if (running) return new OpenApp(running, 'Attached to the running app. What you do happens on its real desktop.');
    if (mode === 'running')
      throw new SessionError(
        'not-running',
        'No development build of this app is running. Start it with "casement dev", or open it headless.',
      );
    // The bundler and the widgets are slow to load, and neither a client's greeting nor a running app needs them.
    const { loadApp } = await import('./load-app.ts');
    const { app, programs, unload } = await loadApp(folder);
    const summary = `Started the app headless. Scenes: ${Object.keys(app.scenes).join(', ')}.`;
    return new OpenApp(new HeadlessApp(app, programs, {}), summary, app.primary, unload);
  }

  /** From now, all the settling of one request together takes no longer than this. */
  limitWait(milliseconds: number): void {
    this.#waitEnds = performance.now() + milliseconds;
  }

  /** What has happened outside the trees since this was last called: native dialogs, and what a headless app logged. */
  takeNotes(): string[] {
    const { app } = this;
    const dialogs = app.dialogs.slice(this.#dialogsTold);
    this.#dialogsTold += dialogs.length;
    const note = (label: string, text: string): string => `${label} ${quote(redactText(text), MAX_NOTE_LENGTH)}`;
    const log = app instanceof HeadlessApp ? app.log.splice(0).slice(-MAX_LOG_LINES) : [];
    return [
      ...dialogs.flatMap(({ kind, title, message, answer }) =>
        answer ? note(`answered ${kind} dialog`, message ?? title ?? '') : [],
      ),
      ...this.#failedDialogs.splice(0).map((problem) => oneLine(`dialog failed: ${problem}`)),
      ...log.map((line) => note('log', line)),
    ];
  }

  /** Discards a headless app, and only lets go of a running one. */
  async close(): Promise<void> {
    await this.app.close();
    await this.unload?.();
  }
}
