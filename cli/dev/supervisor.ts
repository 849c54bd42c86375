import type { DevState } from '../../shared/automation/dev-protocol.ts';
import { type AppExit, type AppLaunch, AppProcess } from './app-process.ts';

/** Keeps the app running the newest build of main. */
export class Supervisor {
  /** Gives the command's exit code once the app has ended for good, or rejects if there is more to say. */
  readonly ended: Promise<number>;
  readonly #launch: AppLaunch;
  #end: (code: number) => void = () => {};
  #fail: (error: unknown) => void = () => {};
  #app: AppProcess | undefined;
  #state: DevState = { code: undefined, problems: [] };
  #isStopped = false;

  constructor(launch: AppLaunch) {
    this.#launch = launch;
    this.ended = new Promise((resolve, reject) => ([this.#end, this.#fail] = [resolve, reject]));
  }

  /** Has this run and later ones show a state. */
  show(state: DevState): void {
    this.#state = state;
    this.#app?.show(state);
  }

  /** Starts the app, or restarts it. A restart that is under way will start the newest build anyway. */
  run(): void {
    if (this.#isStopped || this.#app?.isEnding) return;
    if (!this.#app) return this.#start();
    console.log('Main has changed. Restarting…');
    void this.#app
      .endForRestart(() =>
        console.log('A window has unsaved work that its program does not persist. Answer it to restart.'),
      )
      .then((answer) => answer === 'refused' && console.log('Not restarted. Save main again to restart.'));
  }

  /** Ends the app for good, and then gives this exit code. */
  async stop(code: number): Promise<void> {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#app?.end();
    await this.#app?.exited.catch(() => {});
    this.#end(code);
  }

  #start(): void {
    const app = new AppProcess(this.#launch);
    this.#app = app;
    app.show(this.#state);
    app.exited.then((exit) => this.#exited(app, exit)).catch(this.#fail);
  }

  #exited({ isEnding, hasStarted }: AppProcess, { code, signal }: AppExit): void {
    this.#app = undefined;
    if (this.#isStopped) return;
    if (isEnding) return this.#start();
    if (!hasStarted && code === 1)
      return console.error("The app's main code failed as it loaded. Waiting for an edit…");
    this.#isStopped = true;
    if (code === null) throw new Error(`The app was ended by ${signal}.`);
    if (!hasStarted && code === 0)
      throw new Error(
        'The app ended before it had started. If it is already running, quit it first: one instance runs for each profile.',
      );
    if (code !== 0) console.error(`The app ended with exit code ${code}.`);
    this.#end(code);
  }
}
