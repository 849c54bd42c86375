import { resolve } from 'node:path';
import type { Scene } from '../../shared/app.ts';
import type { DialogAnswer, DialogReport, ShownDialog } from '../../shared/automation/dialog-script.ts';
import { SemanticCoordinator } from '../../shared/automation/semantic-coordinator.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { Platform } from '../../shared/input.ts';
import type { OpenArguments } from '../../shared/window-actions.ts';
import type { WindowCompletion, WindowRequest } from '../../shared/windows.ts';
import { DriverError } from './errors.ts';
import type { WindowDriver } from './window-driver.ts';

export interface WaitOptions {
  /** In real milliseconds. It only ends a wait that has failed. */
  readonly timeout?: number;
}

const SETTLE_TIMEOUT_MS = 30_000;

/** Drives an app, headless or real. */
export abstract class AppDriver<Window extends WindowDriver = WindowDriver> {
  /** The windows' trees. */
  readonly semantics = new SemanticCoordinator();
  /** The driver's own arm. Without any arm, nothing can be read. */
  readonly diagnostics = this.semantics.arm();
  abstract readonly platform: Platform;
  /** Just under the time that Vitest gives a test, so that the error which names the cause comes first. */
  protected readonly waitTimeout: number = 4500;
  readonly #dialogs: ShownDialog[] = [];
  /** Dialogs that failed, and have not yet failed a step. */
  readonly #problems: string[] = [];

  /** The open windows, oldest first. */
  abstract get windows(): Window[];

  /** Lets go of the app, and ends it if the driver started it. */
  abstract close(): Promise<void>;

  /** Asks the window host for something, as the app's main code would. It does not wait for the app to settle. */
  abstract request(request: WindowRequest): Promise<WindowCompletion>;

  /** Asks the app to quit, as the system would. A program may hold that. */
  abstract quit(): Promise<void>;

  /** A grant for a file or a folder, such as for a scene's payload. */
  abstract grant(path: string): Promise<FileGrant>;

  /** A file as the app has left it. */
  abstract readFile(path: string): Promise<Buffer>;

  protected abstract queueAnswer(answer: DialogAnswer): Promise<void>;

  /** Resolves once nothing is left to do. If the signal aborts first, it gives the windows that were busy. */
  protected abstract runUntilIdle(deadline: Deadline): Promise<readonly Window[]>;

  /** Resolves once something may have changed, or the signal has aborted. */
  protected abstract nextChange(deadline: Deadline): Promise<void>;

  /** The native dialogs that the app has asked for while they were scripted, oldest first. */
  get dialogs(): readonly ShownDialog[] {
    return [...this.#dialogs];
  }

  /** Queues the answer to the next native dialog. A dialog that finds none fails the step that opened it. */
  async answerDialog(answer: DialogAnswer): Promise<void> {
    await this.queueAnswer(checkedAnswer(answer));
  }

  /** Throws for any dialog that has failed since the last step. Every step and every wait does this. */
  checkDialogs(): void {
    if (this.#problems.length > 0) throw new DriverError('dialog', this.#problems.splice(0).join('\n'));
  }

  protected noteDialog({ dialog, problem }: DialogReport): void {
    this.#dialogs.push(dialog);
    if (problem !== undefined) this.#problems.push(problem);
  }

  /** Opens a window, and gives it once the app has settled. */
  async open<Payload>(scene: Scene<Payload>, ...rest: OpenArguments<NoInfer<Payload>>): Promise<Window>;
  async open(scene: string, ...rest: Partial<OpenArguments<unknown>>): Promise<Window>;
  async open(scene: Scene | string, ...[payload, options]: Partial<OpenArguments<unknown>>): Promise<Window> {
    const id = idOf(scene);
    const completion = await this.request({ ...options, type: 'open', scene: id, payload });
    if (completion.status === 'rejected') throw new DriverError('rejected', completion.reason.message);
    await this.afterStep();
    const window = this.windows.find((each) => each.id === completion.window);
    if (!window) throw new DriverError('no-window', `The window of scene "${id}" closed as soon as it opened.`);
    return window;
  }

  /** Waits for a window of a scene, and gives the newest. */
  window(scene: Scene | string, options: WaitOptions & { readonly title?: string } = {}): Promise<Window> {
    const { title } = options;
    const id = idOf(scene);
    return this.waitFor(
      () => this.windows.findLast((window) => window.scene === id && (title ?? window.title) === window.title),
      () => {
        const open = namesOf(this.windows);
        return `No window of scene "${id}"${title === undefined ? '' : ` titled "${title}"`} opened. Open: ${open || 'none'}.`;
      },
      options,
    );
  }

  /** Waits until every window has drawn and published, and has no task left but those that wait for the user. */
  async settle({ timeout = SETTLE_TIMEOUT_MS }: WaitOptions = {}): Promise<void> {
    const deadline = new Deadline(timeout);
    const busy = await this.runUntilIdle(deadline).finally(() => deadline.clear());
    this.checkDialogs();
    if (!deadline.signal.aborted) return;
    const where = busy.length > 0 ? ` Busy: ${namesOf(busy)}.` : '';
    throw new DriverError('timeout', `The app still had tasks running after ${timeout} ms.${where}`);
  }

  /** What a step does once it has been taken. A driver that must answer while the app is busy replaces it. */
  afterStep = (): Promise<void> => this.settle();

  /** Gives the result of a step that has just been sent, once the app has settled. A step that fails does not wait. */
  async finishStep<Result>(step: Promise<Result>): Promise<Result> {
    const result = await step;
    await this.afterStep();
    return result;
  }

  /** Tries `check` after each change in the app until it gives something other than `undefined` or `false`. */
  async waitFor<Value>(
    check: () => Value | undefined | false,
    explain: () => string = () => 'The condition was not met.',
    { timeout = this.waitTimeout }: WaitOptions = {},
  ): Promise<Value> {
    const deadline = new Deadline(timeout);
    try {
      for (;;) {
        this.checkDialogs();
        const value = check();
        if (value !== undefined && value !== false) return value;
        if (deadline.signal.aborted) throw new DriverError('timeout', `${explain()} Waited ${timeout} ms.`);
        await this.nextChange(deadline);
      }
    } finally {
      deadline.clear();
    }
  }
}

/** A timeout that keeps the process alive until it is cleared. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #timer: NodeJS.Timeout;

  constructor(milliseconds: number) {
    this.#timer = setTimeout(() => this.#controller.abort(), milliseconds);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  clear(): void {
    clearTimeout(this.#timer);
  }
}

/** An answer with full paths, which mean the same in the app's process. */
export function checkedAnswer(answer: DialogAnswer): DialogAnswer {
  // It may come from an agent, or from a test with no types.
  const { files, button } = Object(answer) as { files?: unknown; button?: unknown };
  if (answer === 'cancel') return answer;
  if (typeof button === 'string' || typeof button === 'number') return { button };
  if (Array.isArray(files) && files.every((path) => typeof path === 'string'))
    return { files: files.map((path) => resolve(path)) };
  const given = JSON.stringify(answer);
  throw new DriverError(
    'dialog',
    `An answer is { files: [paths] }, { button: label or index } or "cancel", not ${given}.`,
  );
}

function namesOf(windows: readonly WindowDriver[]): string {
  return windows.map(({ scene, title }) => `${scene} ("${title}")`).join(', ');
}

function idOf(scene: Scene | string): string {
  return typeof scene === 'string' ? scene : scene.id;
}
