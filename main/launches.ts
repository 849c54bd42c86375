import { accessSync, constants, mkdtempSync, readlinkSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { type LaunchItem, launchItems } from './launch-arguments.ts';

/**
 * Makes this the app's only instance for its profile, and gathers what each launch asks for. Nothing is handed on until
 * `deliverTo`, and then each launch is handed on once, in order, the first one first.
 */
export class Launches {
  /** If not, another instance has been given this one's command line. */
  readonly isFirstInstance: boolean = app.requestSingleInstanceLock() || cannotBeLocked(app.getPath('userData'));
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

/** Electron gives one answer for a lock that another instance holds and for one that a read-only or full disk cannot take. */
function cannotBeLocked(profile: string): boolean {
  if (!succeeds(() => accessSync(profile, constants.W_OK))) return true;
  // Outside Windows, the lock is a link that names its process, and a socket in a temporary folder.
  const isOthers = (): boolean => !readlinkSync(join(profile, 'SingletonLock')).endsWith(`-${process.pid}`);
  if (process.platform === 'win32' || succeeds(isOthers)) return false;
  return ![profile, tmpdir()].every((folder) => succeeds(() => rmdirSync(mkdtempSync(join(folder, 'room-')))));
}

function succeeds(check: () => unknown): boolean {
  try {
    return check() !== false;
  } catch {
    return false;
  }
}
