import { accessSync, constants } from 'node:fs';
import { app } from 'electron';
import { type LaunchItem, launchItems } from './launch-arguments.ts';

/**
 * Makes this the app's only instance for its profile, and gathers what each launch asks for. Nothing is handed on until
 * `deliverTo`, and then each launch is handed on once, in order, the first one first.
 */
export class Launches {
  /** If not, another instance has been given this one's command line. A read-only profile has no lock, and so no other. */
  readonly isFirstInstance: boolean = app.requestSingleInstanceLock() || !isWritable(app.getPath('userData'));
  readonly #first: LaunchItem[];
  readonly #waiting: LaunchItem[][] = [];
  #deliver: ((items: readonly LaunchItem[]) => void) | undefined;

  constructor(schemes: readonly string[]) {
    this.#first = launchItems(process.argv, process.defaultApp, process.cwd(), schemes);
    app.on('second-instance', (_, argv, cwd) => this.#arrived(launchItems(argv, process.defaultApp, cwd, schemes)));
    // macOS sends these instead of a command line, also for the launch itself, and then before Electron is ready.
    const opened = (event: Electron.Event, item: LaunchItem): void => {
      event.preventDefault();
      if (this.#deliver) this.#deliver([item]);
      else this.#first.push(item);
    };
    app.on('open-file', (event, file) => opened(event, { file }));
    app.on('open-url', (event, link) => opened(event, { link }));
  }

  deliverTo(deliver: (items: readonly LaunchItem[]) => void): void {
    const isFirstTime = !this.#deliver;
    this.#deliver = deliver;
    if (isFirstTime) for (const items of [this.#first, ...this.#waiting.splice(0)]) deliver(items);
  }

  #arrived(items: LaunchItem[]): void {
    if (this.#deliver) this.#deliver(items);
    else this.#waiting.push(items);
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
